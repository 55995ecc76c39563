#pragma once
#include "core/data/tissue/Affine.h"

#include <QRectF>
#include <memory>
#include <vector>

namespace tissuary {

/// A closed outline. The last point is joined to the first.
using Ring = std::vector<QPointF>;

/// Coordinates are rounded to a millionth and held within this distance of zero. Points that are not finite are
/// skipped.
constexpr double largestCoordinate = 1e9;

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
    /// Quicker than uniting them one by one.
    static Shape ofAll(const std::vector<Shape>& shapes);

    Shape united(const Shape& other) const;
    Shape subtracted(const Shape& other) const;
    Shape intersected(const Shape& other) const;
    /// With the outline moved outward that far, or inward if it is negative.
    Shape expanded(double distance) const;
    Shape mapped(const Affine& map) const;
    /// With fewer corners, and an outline that has moved by about that much at most.
    Shape simplified(double tolerance) const;

    /// Outer rings and holes alike.
    const std::vector<Ring>& rings() const;
    /// For each connected piece, its outer ring and then its holes.
    std::vector<std::vector<Ring>> pieces() const;
    bool isEmpty() const { return rings().empty(); }
    double area() const;
    double perimeter() const;
    QRectF bounds() const;
    /// The numbers of the points that lie inside, ascending.
    std::vector<int> pointsInside(const std::vector<QPointF>& points) const;

private:
    struct Data;
    explicit Shape(Data data);
    const Data& data() const;

    std::shared_ptr<const Data> m_data;
};

} // namespace tissuary
