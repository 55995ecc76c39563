#include "widgets/methods/decipher/PathChart.h"

namespace tissuary {

bool PathChart::findPaths()
{
    m_paths = entry() != nullptr ? pathsOf(*entry()) : std::vector<ShownPath>();
    const bool mapped = entry() != nullptr && entry()->result(&ResultLayout::paths);
    setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::paths) : nullptr);
    const QString advice =
        mapped
            ? tr("Press J, then click a start and an end on the map, or draw a path. “Paths” in the Analyse menu also finds one between genes or groups.")
            : tr("Run “Map trajectories” to follow genes along a path.");
    setAdvice(m_paths.empty() ? advice : QString());
    if (m_paths.empty())
        setControls({});
    return !m_paths.empty();
}

void PathChart::hoverAt(std::optional<QPointF> px)
{
    document().setSpotlight(px ? nearTime(pathsAt(*px), std::round(toData(*px).x() * 100) / 100) : std::vector<bool>());
}

void PathChart::selectIn(const QRectF& range, SelectMode mode)
{
    const std::vector<ShownPath> some = pathsAt({});
    const auto within = [&](int cell) {
        return std::ranges::any_of(some, [&](const ShownPath& path) {
            return path.times->numbers[cell] >= range.left() && path.times->numbers[cell] <= range.right();
        });
    };
    document().select(shownWhere(within, tr("Stretch of a path")), mode);
}

} // namespace tissuary
