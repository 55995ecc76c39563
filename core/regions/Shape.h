#pragma once

#include <QRectF>
#include <memory>
#include <vector>

namespace tissuary {

/// A closed outline. The last point is joined to the first.
using Ring = std::vector<QPointF>;

/// Any part of the plane: several pieces, each with holes. It is immutable and cheap to copy, and its rings never
/// cross.
class Shape {
public:
    Shape() = default;
    /// All that a drawn outline encloses, even where it crosses or circles itself.
    static Shape ofOutline(const Ring& outline);
    /// What lies inside an odd number of the rings, as `rings` gives them.
    static Shape ofRings(const std::vector<Ring>& rings);
    /// What a round brush covers along a path, which may be one point.
    static Shape ofStroke(const std::vector<QPointF>& path, double radius);

    Shape united(const Shape& other) const;
    Shape subtracted(const Shape& other) const;

    /// Outer rings and holes alike.
    const std::vector<Ring>& rings() const;
    bool isEmpty() const { return rings().empty(); }
    double area() const;
    QRectF bounds() const;
    /// The numbers of the points that lie inside, ascending.
    std::vector<int> pointsInside(const std::vector<QPointF>& points) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

} // namespace tissuary
