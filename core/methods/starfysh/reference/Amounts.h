#pragma once

#include "core/numerics/Dense.h"

namespace tissuary::starfysh {

/// Spots whose counts are negative binomial with mean `amounts * profiles`, fitted by multiplicative steps.
class SpotBlock {
public:
    /// `counts` is spots x genes. The variance is mean + dispersion * mean^2. `dispersions` must outlive the block.
    SpotBlock(RowMatrix counts, const Eigen::RowVectorXf& dispersions);

    /// Moves `amounts` (spots x profiles) toward the likeliest ones.
    void step(Eigen::Ref<RowMatrix> amounts, const RowMatrix& profiles);
    /// The same under a gamma prior whose mean shares are `prior`.
    void step(Eigen::Ref<RowMatrix> amounts, const RowMatrix& profiles, const MatrixView& prior);

    /// Both are profiles x genes. Times a profile, they are the weighted counts that it accounts for, and that it
    /// expects, over all spots.
    struct Tally {
        RowMatrix observed;
        RowMatrix expected;
    };
    Tally tally(const MatrixView& amounts, const RowMatrix& profiles);

private:
    /// Sets the upper half of `m_weights` to counts over variances, and the lower half to means over variances.
    void weigh(const MatrixView& amounts, const RowMatrix& profiles);

    RowMatrix m_counts;
    const Eigen::RowVectorXf* m_dispersions;
    RowMatrix m_weights;
};

} // namespace tissuary::starfysh
