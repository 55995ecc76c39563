#include "core/regions/Shape.h"

#include <QLineF>
#include <algorithm>
#include <clipper.hpp>
#include <cmath>
#include <opencv2/imgproc.hpp>
#include <utility>

namespace tissuary {
namespace {

using ClipperLib::Path;
using ClipperLib::Paths;

/// Decimal, so that files hold short numbers. The largest coordinate is still a whole double on this grid.
constexpr double gridPerUnit = 1e6;

Path toGrid(const Ring& ring)
{
    const auto snapped = [](double value) {
        return std::llround(std::clamp(value, -largestCoordinate, largestCoordinate) * gridPerUnit);
    };
    Path path;
    for (const QPointF& p : ring) {
        if (std::isfinite(p.x()) && std::isfinite(p.y()))
            path.emplace_back(snapped(p.x()), snapped(p.y()));
    }
    return path;
}

Ring fromGrid(const Path& path)
{
    Ring ring;
    ring.reserve(path.size());
    for (const ClipperLib::IntPoint& p : path)
        ring.emplace_back(static_cast<double>(p.X) / gridPerUnit, static_cast<double>(p.Y) / gridPerUnit);
    return ring;
}

Paths clipped(ClipperLib::ClipType operation, const Paths& subject, const Paths& clip = {},
              ClipperLib::PolyFillType fill = ClipperLib::pftNonZero)
{
    ClipperLib::Clipper clipper;
    clipper.AddPaths(subject, ClipperLib::ptSubject, true);
    clipper.AddPaths(clip, ClipperLib::ptClip, true);
    Paths result;
    clipper.Execute(operation, result, fill, fill);
    return result;
}

/// Negative for a hole.
double signedArea(const Ring& ring)
{
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const QPointF a = ring[i - 1] - ring.front();
        const QPointF b = ring[i] - ring.front();
        twice += (a.x() * b.y()) - (a.y() * b.x());
    }
    return twice / 2;
}

/// The edges of rings, sorted into horizontal bands, so that a point is tested against few of them.
class Bands {
public:
    Bands(const std::vector<Ring>& rings, const QRectF& bounds) : m_top(bounds.top())
    {
        std::vector<Edge> edges;
        double heights = 0;
        for (const Ring& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const auto [a, b] = std::ranges::minmax(ring[i], ring[(i + 1) % ring.size()], {}, &QPointF::y);
                if (a.y() < b.y())
                    edges.push_back({a.y(), b.y(), a.x(), (b.x() - a.x()) / (b.y() - a.y())});
                heights += b.y() - a.y();
            }
        }
        // The mean edge then lies in about four bands.
        m_bandsPerUnit = 3 * static_cast<double>(edges.size()) / heights;
        m_bands.resize(band(bounds.bottom()) + 2);
        for (const Edge& edge : edges) {
            for (std::size_t i = band(edge.top); i <= band(edge.bottom); ++i)
                m_bands[i].push_back(edge);
        }
    }

    /// `p` lies within the bounds.
    bool contain(const QPointF& p) const
    {
        return std::ranges::count_if(m_bands[band(p.y())],
                                     [&](const Edge& edge) {
                                         return p.y() >= edge.top && p.y() < edge.bottom &&
                                                p.x() < edge.topX + ((p.y() - edge.top) * edge.slope);
                                     }) %
                   2 ==
               1;
    }

private:
    struct Edge {
        double top;
        double bottom;
        double topX;
        double slope;
    };

    std::size_t band(double y) const { return static_cast<std::size_t>((y - m_top) * m_bandsPerUnit); }

    double m_top;
    double m_bandsPerUnit = 0;
    std::vector<std::vector<Edge>> m_bands;
};

} // namespace

struct Shape::Data {
    Paths paths;
    std::vector<Ring> rings{};
    double area = 0;
    QRectF bounds{};
};

Shape::Shape(Data data)
{
    if (data.paths.empty())
        return;
    QPointF least(HUGE_VAL, HUGE_VAL);
    QPointF most = -least;
    for (const Path& path : data.paths) {
        data.rings.push_back(fromGrid(path));
        data.area += signedArea(data.rings.back());
        for (const QPointF& p : data.rings.back()) {
            least = {std::min(least.x(), p.x()), std::min(least.y(), p.y())};
            most = {std::max(most.x(), p.x()), std::max(most.y(), p.y())};
        }
    }
    data.bounds = QRectF(least, most);
    m_data = std::make_shared<const Data>(std::move(data));
}

const Shape::Data& Shape::data() const
{
    static const Data nothing{};
    return m_data ? *m_data : nothing;
}

Shape Shape::ofOutline(const Ring& outline)
{
    return Shape(Data{clipped(ClipperLib::ctUnion, {toGrid(outline)})});
}

Shape Shape::ofRings(const std::vector<Ring>& rings)
{
    Paths paths(rings.size());
    std::ranges::transform(rings, paths.begin(), toGrid);
    return Shape(Data{clipped(ClipperLib::ctUnion, paths, {}, ClipperLib::pftEvenOdd)});
}

Shape Shape::ofStroke(const std::vector<QPointF>& path, double radius)
{
    if (!std::isfinite(radius) || radius <= 0)
        return {};
    const double gridRadius = std::min(radius, largestCoordinate) * gridPerUnit;
    const Path centres = toGrid(path);
    // Clipper is very slow on a long path that turns within the brush's width, so it gets short stretches.
    constexpr std::ptrdiff_t stretch = 8;
    std::vector<Shape> parts;
    for (std::ptrdiff_t first = 0; first < std::ssize(centres); first += stretch) {
        ClipperLib::ClipperOffset offset(2, gridRadius / 1000);
        offset.AddPath({centres.begin() + first, centres.begin() + std::min(first + stretch + 1, std::ssize(centres))},
                       ClipperLib::jtRound, ClipperLib::etOpenRound);
        Paths covered;
        offset.Execute(covered, gridRadius);
        parts.push_back(Shape(Data{covered}));
    }
    return ofAll(parts);
}

Shape Shape::ofAll(const std::vector<Shape>& shapes)
{
    std::vector<Shape> level = shapes;
    for (std::size_t step = 1; step < level.size(); step *= 2) {
        for (std::size_t i = 0; i + step < level.size(); i += 2 * step)
            level[i] = level[i].united(std::exchange(level[i + step], {}));
    }
    return level.empty() ? Shape() : level.front();
}

Shape Shape::united(const Shape& other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return Shape(Data{clipped(ClipperLib::ctUnion, data().paths, other.data().paths)});
}

Shape Shape::subtracted(const Shape& other) const
{
    if (!bounds().intersects(other.bounds()))
        return *this;
    return Shape(Data{clipped(ClipperLib::ctDifference, data().paths, other.data().paths)});
}

Shape Shape::intersected(const Shape& other) const
{
    return Shape(Data{clipped(ClipperLib::ctIntersection, data().paths, other.data().paths)});
}

Shape Shape::expanded(double distance) const
{
    const double onGrid = std::clamp(distance, -largestCoordinate, largestCoordinate) * gridPerUnit;
    ClipperLib::ClipperOffset offset(2, std::abs(onGrid) / 500);
    offset.AddPaths(data().paths, ClipperLib::jtRound, ClipperLib::etClosedPolygon);
    Paths moved;
    offset.Execute(moved, onGrid);
    return Shape(Data{moved});
}

Shape Shape::mapped(const Affine& map) const
{
    if (map == Affine())
        return *this;
    std::vector<Ring> moved = rings();
    for (Ring& ring : moved)
        std::ranges::transform(ring, ring.begin(), [&map](const QPointF& point) { return map.map(point); });
    return ofRings(moved);
}

Shape Shape::simplified(double tolerance) const
{
    std::vector<Ring> fewer;
    for (const Ring& ring : rings()) {
        const QPointF origin = ring.front();
        std::vector<cv::Point2f> corners;
        for (const QPointF& corner : ring)
            corners.emplace_back(corner.x() - origin.x(), corner.y() - origin.y());
        cv::approxPolyDP(std::vector(corners), corners, tolerance, true);
        fewer.emplace_back();
        for (const cv::Point2f& corner : corners)
            fewer.back().push_back(origin + QPointF(corner.x, corner.y));
    }
    return ofRings(fewer);
}

double Shape::perimeter() const
{
    double length = 0;
    for (const Ring& ring : rings()) {
        for (std::size_t at = 0; at < ring.size(); ++at)
            length += QLineF(ring[at], ring[(at + 1) % ring.size()]).length();
    }
    return length;
}

const std::vector<Ring>& Shape::rings() const
{
    return data().rings;
}

std::vector<std::vector<Ring>> Shape::pieces() const
{
    if (rings().size() == 1)
        return {rings()};
    ClipperLib::Clipper clipper;
    clipper.AddPaths(data().paths, ClipperLib::ptSubject, true);
    ClipperLib::PolyTree tree;
    clipper.Execute(ClipperLib::ctUnion, tree, ClipperLib::pftNonZero);
    std::vector<std::vector<Ring>> pieces;
    for (const ClipperLib::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole())
            continue;
        pieces.push_back({fromGrid(node->Contour)});
        for (const ClipperLib::PolyNode* hole : node->Childs)
            pieces.back().push_back(fromGrid(hole->Contour));
    }
    return pieces;
}

double Shape::area() const
{
    return data().area;
}

QRectF Shape::bounds() const
{
    return data().bounds;
}

std::vector<int> Shape::pointsInside(const std::vector<QPointF>& points) const
{
    const QRectF box = bounds();
    if (box.isEmpty())
        return {};
    const Bands bands(rings(), box);
    std::vector<int> inside;
    for (int i = 0; i < std::ssize(points); ++i) {
        const QPointF& p = points[i];
        if (p.x() >= box.left() && p.x() <= box.right() && p.y() >= box.top() && p.y() <= box.bottom() &&
            bands.contain(p))
            inside.push_back(i);
    }
    return inside;
}

} // namespace tissuary
