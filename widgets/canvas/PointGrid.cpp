#include "widgets/canvas/PointGrid.h"

#include <cmath>
#include <numeric>

namespace tissuary {

PointGrid::PointGrid(std::span<const QPointF> points, const QRectF& bounds)
    : m_points(points), m_bounds(bounds), m_side(1 + static_cast<int>(std::sqrt(points.size()) / 8)),
      m_starts((m_side * m_side) + 2), m_members(points.size())
{
    const auto numberOf = [this](const QPointF& point) {
        const QPoint cell = cellOf(point);
        return (cell.y() * m_side) + cell.x();
    };
    for (const QPointF& point : points)
        ++m_starts[numberOf(point) + 2];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (int index = 0; index < std::ssize(points); ++index)
        m_members[m_starts[numberOf(points[index]) + 1]++] = index;
}

QPoint PointGrid::cellOf(const QPointF& point) const
{
    const auto step = [this](double share) {
        return share > 0 ? static_cast<int>(std::min(share * m_side, m_side - 1.0)) : 0;
    };
    return {step((point.x() - m_bounds.left()) / m_bounds.width()),
            step((point.y() - m_bounds.top()) / m_bounds.height())};
}

int PointGrid::nearest(const QPointF& point, double reach) const
{
    const QPoint first = cellOf(point - QPointF(reach, reach));
    const QPoint last = cellOf(point + QPointF(reach, reach));
    std::pair best(reach * reach, -1);
    for (int row = first.y() * m_side; row <= last.y() * m_side; row += m_side) {
        for (int at = m_starts[row + first.x()]; at < m_starts[row + last.x() + 1]; ++at) {
            const QPointF offset = m_points[m_members[at]] - point;
            best = std::min(best, {QPointF::dotProduct(offset, offset), m_members[at]});
        }
    }
    return best.second;
}

} // namespace tissuary
