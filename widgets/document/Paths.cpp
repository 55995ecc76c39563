#include "widgets/document/Paths.h"

#include "widgets/theme/Palettes.h"
#include <cmath>

namespace tissuary {

std::vector<ShownPath> pathsOf(const DataEntry& entry)
{
    const ResultPtr result = entry.result(&ResultLayout::paths);
    const Piece* times = result ? result->find(result->layout.times) : nullptr;
    std::vector<ShownPath> paths;
    const QStringList groups = result && result == entry.result(&ResultLayout::groups) && entry.groups() != nullptr
                                   ? entry.groups()->categories
                                   : QStringList();
    for (int path = 0; times != nullptr && path < times->table.columnCount(); ++path) {
        const Column& column = times->table.columns[path];
        // A path to an end has the colour of that end's cells.
        const auto group = static_cast<int>(groups.indexOf(column.name));
        paths.push_back({column.name, group >= 0 ? entry.colourOf(Named::Group, group) : pathColour(path), &column});
    }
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
