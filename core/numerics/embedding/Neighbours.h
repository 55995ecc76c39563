#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary {

struct NeighbourOptions {
    int count = 15; ///< Besides the point itself. Fewer are returned if there are not that many other points.
    /// Up to this many points the search is exact; above it, it looks in nearby groups of points and may miss a few.
    int mostPointsForExact = 12000;
    std::uint64_t seed = 1;
};

/// A row for each point, nearest first. A point is not its own neighbour.
struct Neighbours {
    Eigen::Matrix<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> points;
    RowMatrix distances; ///< Euclidean.
};

/// `points` has a row for each point.
Neighbours nearestNeighbours(const RowMatrix& points, const NeighbourOptions& options, Workers& workers,
                             const Checkpoint& checkpoint = unwatched);

/// For each of `points`, the `count` nearest of `targets`, or all if there are fewer. Its time grows with the product
/// of the two sizes, so the targets should be a sample.
Neighbours nearestAmong(const RowMatrix& points, const RowMatrix& targets, int count, Workers& workers,
                        const Checkpoint& checkpoint = unwatched);

/// For each of `points`, the mean of `values` over the nearest of `targets`, weighted by closeness.
RowMatrix interpolated(const RowMatrix& points, const RowMatrix& targets, const RowMatrix& values, Workers& workers,
                       const Checkpoint& checkpoint = unwatched, int nearest = 10);

constexpr int entropyNeighbours = 30;

/// For each point, the entropy in nats of the labels, from 0, among its nearest. Negative labels do not count.
Eigen::VectorXf neighbourEntropy(const RowMatrix& points, const std::vector<int>& labels, Workers& workers,
                                 const Checkpoint& checkpoint = unwatched);
Eigen::VectorXf neighbourEntropy(const Neighbours& near, const std::vector<int>& labels);

} // namespace tissuary
