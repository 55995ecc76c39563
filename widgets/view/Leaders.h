#pragma once

#include <QPainterPath>
#include <algorithm>

namespace tissuary {

/// The line from a point to the box that holds its name.
inline QLineF leaderTo(const QRectF& box, const QPointF& point)
{
    return {point, {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())}};
}

inline bool crosses(const QLineF& line, const QRectF& box)
{
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    return path.intersects(box);
}

} // namespace tissuary
