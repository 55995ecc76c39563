#pragma once

#include "core/numerics/embedding/Graph.h"

namespace tissuary {

struct UmapOptions {
    /// 2 or more. Raising it favours the broad layout over fine detail.
    int neighbours = 30;
    /// From 0 to 1. Raising it spreads the points of a group apart.
    double minimumDistance = 0.4;
    int epochs = 200;
    std::uint64_t seed = 1;
    std::function<void(const RowMatrix&)> preview{}; ///< If set, it is shown the layout every few epochs.
};

/// Lays out the rows of `points`, which has few columns, in two dimensions (McInnes, Healy and Melville's UMAP).
RowMatrix umap(const RowMatrix& points, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint = unwatched);

/// The same from the points' `nearest`, of which it takes as many as the options ask for.
RowMatrix umap(const RowMatrix& points, const Neighbours& nearest, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint = unwatched);

/// The same for a graph that has been made already, in the two or three dimensions of `start`.
RowMatrix umap(const Graph& graph, const RowMatrix& start, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
