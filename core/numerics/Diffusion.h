#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary {

struct DiffusionOptions {
    int neighbours = 30; ///< Raising it favours the broad order over fine detail.
    /// With more points than this, a random sample is ordered and the rest take the values of those nearest to them.
    int mostFittedPoints = 10000;
    std::uint64_t seed = 1;
};

struct DiffusionComponent {
    Eigen::VectorXd values; ///< One for each point, with an arbitrary sign. Empty if the solver did not converge.
    int islands = 1;        ///< Groups with no neighbours in common. They were joined along their main axis.
};

/// The slowest mode of a random walk between neighbouring rows of `points`, of which there are at least four.
DiffusionComponent firstDiffusionComponent(const RowMatrix& points, const DiffusionOptions& options, Workers& workers,
                                           const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
