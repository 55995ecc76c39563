#pragma once

#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary {

struct ClusterOptions {
    int clusters = 2; ///< Fewer are found if there are not that many different points.
    int starts = 10;  ///< Independent tries, of which the best is kept.
    int steps = 40;
    /// With more points than this, a random sample is fitted and the rest are assigned.
    int mostFittedPoints = 10000;
    std::uint64_t seed = 1;
};

/// Each function gives the cluster of each row of `points`. Clusters are numbered from 0 by falling size.

/// Lloyd's k-means from k-means++ starts.
std::vector<int> kMeans(const RowMatrix& points, const ClusterOptions& options, Workers& workers);

/// A Gaussian mixture with one shared covariance, shrunk toward a sphere, fitted by EM from k-means starts.
std::vector<int> gaussianMixture(const RowMatrix& points, const ClusterOptions& options, Workers& workers);

/// From -1 to 1: how much nearer points lie to their own cluster than to the next. Its time is quadratic.
Eigen::VectorXf silhouettes(const RowMatrix& points, const std::vector<int>& clusters);

} // namespace tissuary
