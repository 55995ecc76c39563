#pragma once

#include <QRectF>
#include <span>
#include <vector>

namespace tissuary {

/// Finds the point under the pointer. A million points take milliseconds to sort into it, where a tree would stall the
/// window.
class PointGrid {
public:
    /// The points must outlive it. Those outside `bounds` are found too.
    PointGrid(std::span<const QPointF> points, const QRectF& bounds);

    /// The first of the nearest that are closer than `reach`, or -1.
    int nearest(const QPointF& point, double reach) const;

private:
    QPoint cellOf(const QPointF& point) const;

    std::span<const QPointF> m_points;
    QRectF m_bounds;
    int m_side;
    std::vector<int> m_starts; ///< Of each cell in `m_members`, row by row.
    std::vector<int> m_members;
};

} // namespace tissuary
