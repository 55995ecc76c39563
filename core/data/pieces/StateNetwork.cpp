#include "core/data/pieces/StateNetwork.h"

#include "core/data/Rows.h"

namespace tissuary {

Table StateNetwork::table() const
{
    Table table{{columnOf("source", edges, &Edge::source), columnOf("target", edges, &Edge::target),
                 columnOf("hub", edges, &Edge::hub), columnOf("weight", edges, &Edge::weight),
                 columnOf("p_adjusted", edges, &Edge::pAdjusted)}};
    if (directed)
        table.columns.push_back(columnOf("best_pair", edges, &Edge::bestPair));
    return table;
}

std::optional<StateNetwork> StateNetwork::of(const Table& table)
{
    if (!table.has({"source", "target", "hub"}, {"weight", "p_adjusted"}))
        return std::nullopt;
    StateNetwork network{.edges = {}, .directed = table.has({"best_pair"})};
    for (int row = 0; row < table.rowCount(); ++row)
        network.edges.push_back({table.column("source").text(row), table.column("target").text(row),
                                 table.column("hub").text(row), table.column("weight").numbers[row],
                                 table.column("p_adjusted").numbers[row],
                                 network.directed ? table.column("best_pair").text(row) : QString()});
    return network;
}

} // namespace tissuary
