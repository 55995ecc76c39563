#pragma once

#include "core/numerics/embedding/Neighbours.h"

namespace tissuary {

struct Link {
    int to = 0;
    float weight = 0;
};

/// The links of each point. Every one is listed at both of its ends.
using Graph = std::vector<std::vector<Link>>;

/// The fuzzy union of each point's view of its neighbours, as UMAP weighs it.
Graph fuzzyGraph(const Neighbours& neighbours, Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Communities by Leiden's search for modularity, numbered from 0 by falling size. Raising `resolution` gives more.
std::vector<int> leiden(const Graph& graph, double resolution, std::uint64_t seed,
                        const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
