#pragma once

#include "core/methods/branches/Routes.h"
#include "core/numerics/Smoother.h"
#include <optional>

namespace tissuary::decipher {

constexpr int stepCount = Smoother::stepCount;

/// A smooth curve through the cells.
struct Path {
    RowMatrix points;      ///< stepCount x the axes of the latent space, evenly spaced.
    Eigen::VectorXf times; ///< For each cell, from 0 to 1; NaN if it is not near, or was not offered.
    bool crossesGap = false;
};

/// The cells that have a time on it.
std::vector<int> timedIn(const Path& path);

/// v and z side by side, each scaled to a total variance of one, so that both count alike in a distance.
RowMatrix jointSpace(const RowMatrix& latent);

/// The path through the middle of the cells along a route. Unset if that has no length.
std::optional<Path> routedPath(const RowMatrix& space, const branches::Route& route, Workers& workers);

/// The path that passes the cells `through` in order, as seen in v. Unset if it has no length.
std::optional<Path> drawnPath(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& through,
                              Workers& workers);

/// For each step of `path`, the time on `reference` that matches it, by warping one curve onto the other.
Eigen::VectorXf matchingTimes(const Path& path, const Path& reference);

} // namespace tissuary::decipher
