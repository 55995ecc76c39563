#pragma once

#include "core/numerics/SparseRows.h"
#include <algorithm>
#include <cmath>

namespace tissuary {

/// Follows rates along an axis from 0 to 1, with a Gaussian kernel. A rate is a sum of values over a sum of sizes.
class Smoother {
public:
    static constexpr int stepCount = 41;

    /// Steps x columns. Both are NaN at a step with too few observations around it.
    struct Curves {
        RowMatrix mean;
        RowMatrix error; ///< The standard error of the mean, if observations are independent.
    };

    /// An observation whose time is NaN is left out.
    Smoother(const Eigen::VectorXf& times, Eigen::VectorXf sizes);

    static float timeOf(int step) { return static_cast<float>(step) / (stepCount - 1); }
    static int stepOf(float time)
    {
        return static_cast<int>(std::lround(std::clamp(time, 0.0F, 1.0F) * (stepCount - 1)));
    }
    /// Steps x steps: the weights around each. It is wider for fewer observations.
    static RowMatrix kernelFor(int observations);

    /// `values` has a row for each observation.
    Curves curves(const SparseRows& values) const;

private:
    std::vector<int> m_steps; ///< Of each observation, or -1.
    Eigen::VectorXf m_sizes;
};

} // namespace tissuary
