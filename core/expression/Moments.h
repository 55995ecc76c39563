#pragma once

#include "core/expression/Values.h"

namespace tissuary {

/// Sums over some observations, for each feature.
struct Moments {
    static constexpr int sumCount = 3;
    /// For `sumOverRows`, into its first `sumCount` rows.
    static void add(Eigen::ArrayXXd& sums, int feature, double value)
    {
        sums.col(feature).head<sumCount>() += Eigen::Array3d(value > 0 ? 1 : 0, value, value * value);
    }

    double count = 0;
    Eigen::ArrayXXd sums;

    /// In how many observations each is above zero.
    Eigen::ArrayXd detected() const { return sums.row(0); }
    Eigen::ArrayXd totals() const { return sums.row(1); }
    Eigen::ArrayXd means() const { return totals() / std::max(count, 1.0); }
    Eigen::ArrayXd variances() const
    {
        return ((sums.row(2).transpose() / std::max(count, 1.0)) - means().square()).max(0);
    }
    Moments without(const Moments& part) const { return {count - part.count, sums - part.sums}; }
};

/// Of the rows as `transform` leaves them, which is called from any thread.
Moments momentsOf(const Matrix& matrix, const std::vector<int>& observations,
                  const std::function<void(SparseRow&)>& transform, Workers& workers, const Checkpoint& checkpoint);
Moments momentsOf(const SparseRows& values, Workers& workers);

} // namespace tissuary
