#pragma once

#include "core/data/Table.h"
#include <optional>

namespace tissuary {

/// Tested edges between cell states, in the whole tissue or in each hub.
struct StateNetwork {
    struct Edge {
        QString source;
        QString target;
        QString hub;
        double weight = 0;
        double pAdjusted = 0;
        QString bestPair{}; ///< The ligand and receptor of a directed edge.
    };
    std::vector<Edge> edges;
    bool directed = false;

    Table table() const;
    /// Unset if the table is not such a one.
    static std::optional<StateNetwork> of(const Table& table);
};

} // namespace tissuary
