#pragma once

#include "core/methods/branches/Manifold.h"

namespace tissuary::branches {

struct End {
    int cell = 0;
    double score = NAN; ///< How far it stands off the ways to the other ends. NaN for one that the user added.
    bool kept = true;   ///< Otherwise it is only possible.
};

struct Ends {
    std::vector<End> all;
    bool isFaint = false; ///< The cells reach hardly beyond their noise.
};

/// The places where `times`, the distances from `root`, stop rising. None lies in `rootGroup`, which ascends.
Ends findEnds(const Manifold& manifold, int root, const std::vector<int>& rootGroup, const Eigen::VectorXf& times);

/// For each end, a time just before that of its own cells.
Eigen::VectorXf arrivalsOf(const Manifold& manifold, const Eigen::VectorXf& times, const std::vector<End>& ends);

/// Cells x ends: the chance that a walk that prefers later cells stops there.
RowMatrix fatesOf(const Manifold& manifold, const Eigen::VectorXf& times, const std::vector<End>& ends,
                  const Checkpoint& checkpoint);

} // namespace tissuary::branches
