#pragma once

#include "core/methods/starfysh/model/VariationalModel.h"

namespace tissuary::starfysh {

struct VariationalOptions {
    ModelOptions model{};
    /// About how many batches to train on; a large data set gets more, so that each spot is seen 4 to 12 times.
    int steps = 400;
    float shareRate = 0.03F; ///< Adam's step size for the logarithms of the shares.
    std::uint64_t seed = 1;
};

struct VariationalResult {
    Mixture mixture;
    RowMatrix centres;              ///< States x latent axes: u. Their distances follow those between the profiles.
    RowMatrix latent;               ///< Spots x latent axes: z = c u + e.
    Eigen::VectorXf imageNarrowing; ///< For each spot, the fraction of the variance of e that its image explains.
    std::vector<std::pair<std::string, RowMatrix>> arrays; ///< The rest of the fitted model, by name.
    std::vector<double> lossByEpoch;                       ///< Minus the bound, per spot.
};

/// Refines a linear mixture by the variational bound. Empty spots keep their starting shares.
/// The counts, the tissue and the workers must outlive it.
class VariationalFit {
public:
    VariationalFit(const Counts& counts, const Tissue& tissue, Mixture start, const VariationalOptions& options,
                   Workers& workers);
    ~VariationalFit() = default;
    VariationalFit(const VariationalFit&) = delete;
    VariationalFit& operator=(const VariationalFit&) = delete;

    bool finished() const { return m_step == m_stepCount; }
    double fractionDone() const { return static_cast<double>(m_step) / m_stepCount; }
    /// Trains on one batch.
    void step();
    const std::vector<double>& lossByEpoch() const { return m_lossByEpoch; }
    /// The result so far. Taking it does not disturb the fit.
    VariationalResult snapshot() const;

private:
    /// The part of a batch that one task works on.
    struct Shard {
        VariationalModel::Batch batch;
        VariationalModel::Gradient gradient;
        VariationalModel::Scratch scratch;
        double loss = 0;
    };
    void dealBatch();
    /// The posterior mean of e for each spot. Empty spots have the image's.
    RowMatrix variation(const VariationExpert& image) const;
    RowMatrix variationByCounts() const;

    const Counts* m_counts;
    const Tissue* m_tissue;
    Workers* m_workers;
    Mixture m_start;
    VariationalOptions m_options;
    VariationalModel m_model;
    Random m_random;
    Parameters m_values;
    Adam m_adam;
    RowMatrix m_shareOffsets;
    RowAdam m_shareAdam;
    VariationExpert m_image;
    std::vector<int> m_order;
    std::vector<Shard> m_shards;
    int m_batchesPerEpoch;
    int m_stepCount;
    int m_step = 0;
    double m_epochLoss = 0;
    std::vector<double> m_lossByEpoch;
};

} // namespace tissuary::starfysh
