#include "widgets/document/Paths.h"

#include "widgets/theme/Palettes.h"
#include <cmath>

namespace tissuary {

std::vector<ShownPath> pathsOf(const DataEntry& entry)
{
    const ResultPtr result = entry.result(&ResultLayout::paths);
    const Piece* times = result ? result->find(result->layout.times) : nullptr;
    std::vector<ShownPath> paths;
    for (int path = 0; times != nullptr && path < times->table.columnCount(); ++path)
        paths.push_back({times->table.columns[path].name, pathColour(path), &times->table.columns[path]});
    return paths;
}

std::vector<bool> nearTime(const std::vector<ShownPath>& paths, double time)
{

    std::vector<bool> near(paths.empty() ? 0 : paths.front().times->size());
    for (const ShownPath& path : paths) {
        for (std::size_t cell = 0; cell < path.times->numbers.size(); ++cell)
            near[cell] = near[cell] || std::abs(path.times->numbers[cell] - time) <= timeReach;
    }
    return near;
}

} // namespace tissuary
