#pragma once

#include "core/data/Table.h"

#include <functional>

namespace tissuary::branches {

/// These are observations.
struct EndCells {
    std::vector<int> tip;
    /// Past the last branch point, the earliest first. Empty for an end that is only possible.
    std::vector<int> branch{};
};

/// An end is named after the group of its last cells. Where the groups mix, or an earlier end has that name, it is
/// named after its genes. `genesOf` gives those of an end, the best first.
QStringList endNames(const Column& groups, const std::vector<EndCells>& ends,
                     const std::function<QStringList(int)>& genesOf);

} // namespace tissuary::branches
