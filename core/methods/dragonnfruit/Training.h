#pragma once

#include "core/data/Result.h"
#include "core/methods/dragonnfruit/Windows.h"
#include "core/numerics/Workers.h"

namespace tissuary::dragonnfruit {

/// Groups of cells, each of whose summed insertions the network learns to predict from the group's state.
struct Pseudobulks {
    RowMatrix states;
    std::vector<std::vector<bool>> members;
    std::vector<float> depths;
};

/// A network's numbers.
struct Weights {
    Parameters values;
    /// Expected insertions at a base are the depth times exp(score + bias + offset).
    float offset = -15;
};

/// Trains a network. What it is given must outlive it.
///
/// The likelihood is Poisson, with one offset that follows the ratio of all observed to all expected insertions. That
/// is the multinomial over a whole batch, but lets each example be finished while it is in the processor's cache.
class Trainer {
public:
    Trainer(const Size& size, const GenomeData& study, const Windows& windows, const RowMatrix& bias,
            const Pseudobulks& groups, int steps, std::uint64_t seed);

    int stepsDone() const { return m_step; }
    /// A step depends only on the seed, its number and the state, so training that is resumed ends where it would have.
    void step(Workers& workers);
    const Weights& weights() const { return m_weights; }
    /// Nats an insertion against a flat prediction, averaged over each fortieth of the steps.
    std::vector<double> losses() const;

    std::vector<NamedArray> state(const QString& prefix) const;
    /// False if `model` has no state of that name and size.
    bool resume(const Piece& model, const QString& prefix);

private:
    /// The part of a batch that one task works on.
    struct Shard {
        Net::Pass pass;
        Parameters gradient;
        double observed = 0;
        double expected = 0;
        double fit = 0;
    };
    void learnFrom(Shard& shard, Random random) const;

    Net m_net;
    const GenomeData* m_study;
    const Windows* m_windows;
    const RowMatrix* m_bias;
    const Pseudobulks* m_groups;
    int m_steps;
    std::uint64_t m_seed;
    Weights m_weights;
    Adam m_adam;
    std::vector<Shard> m_shards;
    int m_step = 0;
    RowMatrix m_losses; ///< Sums, over the numbers of steps.
};

} // namespace tissuary::dragonnfruit
