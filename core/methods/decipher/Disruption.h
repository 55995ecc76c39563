#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Smoother.h"
#include <optional>

namespace tissuary::decipher {

/// The cells of two paths, those of the first path first. A cell that is on both appears twice.
struct PathCells {
    SparseRows counts;
    Eigen::VectorXf totals;
    Eigen::VectorXf times; ///< On the first path.
    int firstCount = 0;
    std::vector<int> observations{};
};

/// Each vector has a value for each gene.
struct Disruption {
    RowMatrix bases; ///< Bases x steps, each with a peak of one.
    Eigen::VectorXf shape;
    Eigen::VectorXf change; ///< The logarithm of the second path's level over the first's. Its size is the scale score.
    Eigen::VectorXf combined;
    Eigen::VectorXf z;     ///< How far the difference lies above those found with the paths' labels shuffled.
    std::vector<double> p; ///< NaN for a gene below the expression floor, whose scores are zero.
};

/// Unset if the paths have no stretch in which both have cells.
std::optional<Disruption> disruptionOf(const PathCells& cells, std::uint64_t seed, Workers& workers,
                                       const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::decipher
