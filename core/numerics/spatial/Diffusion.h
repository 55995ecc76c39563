#pragma once

#include "core/numerics/embedding/Graph.h"

namespace tissuary {

struct DiffusionOptions {
    int neighbours = 30; ///< Raising it favours the broad order over fine detail.
    /// With more points than this, a random sample is ordered and the rest take the values of those nearest to them.
    int mostFittedPoints = 10000;
    std::uint64_t seed = 1;
};

/// The slowest modes of a random walk, after the constant one.
struct Modes {
    RowMatrix vectors; ///< Points x modes, each with a root mean square of one. None if the solver did not converge.
    Eigen::VectorXd values; ///< Their eigenvalues, descending.
    int islands = 1;        ///< Groups with no neighbours in common, which had to be joined.
};

/// At most `count` modes of the walk on `graph`, which has at least four points. With a small chance `jump`, the walk
/// goes anywhere, which joins separate pieces.
Modes walkModes(const Graph& graph, int count, double jump, Workers& workers, const Checkpoint& checkpoint = unwatched);

/// The one mode that orders the rows of `points` best. Islands are put end to end along their main axis.
Modes firstDiffusionComponent(const RowMatrix& points, const DiffusionOptions& options, Workers& workers,
                              const Checkpoint& checkpoint = unwatched);

/// At most `count` diffusion components, with Palantir's kernel.
Modes diffusionComponents(const RowMatrix& points, int count, const DiffusionOptions& options, Workers& workers,
                          const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
