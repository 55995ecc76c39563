#pragma once

#include "core/numerics/Network.h"
#include "core/numerics/SparseRows.h"
#include <optional>

namespace tissuary::decipher {

constexpr int mapSize = 2;     ///< Of v.
constexpr int latentSize = 10; ///< Of z.

/// What the model is fitted to. Each has a row for each cell.
struct Cells {
    const SparseRows* counts = nullptr;
    RowMatrix inputs;                  ///< What the encoders read: principal components, of about unit size.
    std::vector<int> batches;          ///< From 0.
    const SparseRows* peaks = nullptr; ///< Their accessibility, if that is decoded too.
};

/// Decipher's two levels: v ~ Normal(0, I), z ~ Normal(f(v)), and negative binomial counts whose shares are
/// softmax(z W + b + the batch's offsets). It holds no trainable numbers, so threads can share it.
class Model {
public:
    /// Each matrix has a row for each of `cells`.
    struct Batch {
        std::span<const int> cells;
        RowMatrix noise;   ///< Standard normal draws: those for z, then those for v.
        RowMatrix targets; ///< Where v is pulled to.
        float pull = 0;
    };

    /// With `peaks`, z is decoded into those too. Their numbers come after all the others.
    Model(int inputs, int genes, int batches, float rate = 0, int peaks = 0);

    const ParameterLayout& layout() const { return m_layout; }
    Parameters initialParameters(const Cells& cells, Random& random) const;

    /// Minus the variational bound, with the terms of v weighted by `beta`, added up over the batch. Sets `gradient`.
    double loss(const Parameters& values, const Cells& cells, const Batch& batch, float beta,
                Parameters& gradient) const;
    /// The posterior means: v, then z.
    RowMatrix encode(const Parameters& values, const RowMatrix& inputs) const;
    /// Each gene's share of the counts at each of `points` in v, in the average batch.
    RowMatrix decode(const Parameters& values, const RowMatrix& points) const;

private:
    /// One hidden layer. Its output is the means of a normal distribution, then their spreads before the softplus.
    struct Net {
        struct Pass {
            RowMatrix input;
            RowMatrix hidden;
            RowMatrix means;
            RowMatrix spreads;
        };
        Net(ParameterLayout& layout, const std::string& name, int inputs, int width, int outputs, float rate);
        Pass forward(const Parameters& values, RowMatrix input) const;
        /// Returns the gradient by the input.
        RowMatrix backward(const Parameters& values, const Pass& pass, const RowMatrix& byMeans,
                           const RowMatrix& bySpreads, Parameters& gradient) const;

        DenseLayer first;
        DenseLayer second;
    };

    /// The decoder of one kind of counts.
    struct Assay {
        Assay(ParameterLayout& layout, const std::string& prefix, int features, int batches, float rate);
        void initialise(Parameters& values, const SparseRows& counts, Random& random, float gain) const;
        double loss(const Parameters& values, const SparseRows& all, const std::vector<int>& batches,
                    std::span<const int> rows, const RowMatrix& z, Parameters& gradient, RowMatrix& byZ) const;

        DenseLayer layer;
        Slot offsets; ///< Batches x features.
        Slot logTheta;
    };

    ParameterLayout m_layout;
    Net m_zOfCounts;
    Net m_vOfZ;
    Net m_zOfV;
    Assay m_genes;
    std::optional<Assay> m_peaks;
};

} // namespace tissuary::decipher
