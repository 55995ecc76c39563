#include "core/regions/GeoJsonGeometry.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <QJsonArray>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

using namespace Qt::StringLiterals;

constexpr int mostCrossings = 10'000;
constexpr std::int64_t mostEdgePairs = 200'000'000;

QJsonArray listOf(const QJsonValue& value)
{
    if (!value.isArray() && !value.isNull() && !value.isUndefined())
        throw InputError(Tr::tr("Its coordinates are not nested as its type requires."));
    return value.toArray();
}

QPointF pointOf(const QJsonValue& value)
{
    const QJsonArray pair = listOf(value);
    const QPointF point(pair.at(0).toDouble(HUGE_VAL), pair.at(1).toDouble(HUGE_VAL));
    if (std::max(std::abs(point.x()), std::abs(point.y())) > largestCoordinate)
        throw InputError(Tr::tr("A position is not a pair of numbers of at most a billion."));
    return point;
}

Ring pathOf(const QJsonValue& value)
{
    Ring path;
    for (const auto& position : listOf(value))
        path.push_back(pointOf(position));
    return path;
}

struct Edge {
    QPointF top;
    QPointF bottom;

    bool separates(const Edge& other) const
    {
        const auto side = [&](const QPointF& p) {
            return ((bottom.x() - top.x()) * (p.y() - top.y())) - ((bottom.y() - top.y()) * (p.x() - top.x()));
        };
        return side(other.top) * side(other.bottom) < 0;
    }
};

/// The time that mending takes grows with the square of the crossings, so a tangle is refused first.
bool hasCrossings(const std::vector<Ring>& rings)
{
    std::vector<Edge> edges;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto [top, bottom] = std::ranges::minmax(ring[i], ring[(i + 1) % ring.size()], {}, &QPointF::y);
            edges.push_back({top, bottom});
        }
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.top.y(); });
    int crossings = 0;
    std::int64_t pairs = 0;
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1; other != edges.end() && other->top.y() < edge->bottom.y(); ++other, ++pairs)
            crossings += edge->separates(*other) && other->separates(*edge) ? 1 : 0;
        if (crossings > mostCrossings || pairs > mostEdgePairs)
            throw InputError(Tr::tr("Its outline is too tangled to be read."));
    }
    return crossings > 0;
}

class GeometryReader {
public:
    explicit GeometryReader(const Progress& progress) : m_progress(&progress) {}

    Geometry read(const QJsonObject& geometry)
    {
        std::vector<QJsonObject> waiting{geometry};
        while (!waiting.empty()) {
            const QJsonObject next = waiting.back();
            waiting.pop_back();
            const QString type = next["type"_L1].toString().toLower();
            if (type == "geometrycollection") {
                for (const auto& member : listOf(next["geometries"_L1]))
                    waiting.push_back(member.toObject());
            } else if (type.startsWith("multi")) {
                for (const auto& part : listOf(next["coordinates"_L1]))
                    add(type.mid(5), part);
            } else if (!next.isEmpty()) {
                add(type, next["coordinates"_L1]);
            }
        }
        m_geometry.crossedItself = hasCrossings(m_rings);
        m_geometry.shape = Shape::ofAll(m_parts);
        return m_geometry;
    }

private:
    void add(const QString& type, const QJsonValue& coordinates)
    {
        m_progress->throwIfCancelled();
        if (type != "polygon" && type != "point" && type != "linestring")
            throw InputError(Tr::tr("Its type is none of GeoJSON's."));
        if (listOf(coordinates).isEmpty())
            return;
        if (type == "polygon") {
            addPolygon(coordinates.toArray());
            return;
        }
        const bool isPoint = type == "point";
        (isPoint ? m_geometry.hadPoints : m_geometry.hadLines) = true;
        const Ring path = isPoint ? Ring{pointOf(coordinates)} : pathOf(coordinates);
        hasCrossings({path});
        m_parts.push_back(Shape::ofStroke(path, markWidthPx / 2.0));
    }

    void addPolygon(const QJsonArray& coordinates)
    {
        std::vector<Ring> rings;
        for (const auto& ring : coordinates)
            rings.push_back(pathOf(ring));
        hasCrossings(rings);
        std::vector<Shape> holes(rings.size() - 1);
        std::transform(rings.begin() + 1, rings.end(), holes.begin(), Shape::ofOutline);
        m_parts.push_back(Shape::ofOutline(rings.front()).subtracted(Shape::ofAll(holes)));
        m_rings.insert(m_rings.end(), rings.begin(), rings.end());
    }

    const Progress* m_progress;
    Geometry m_geometry;
    std::vector<Shape> m_parts;
    std::vector<Ring> m_rings;
};

} // namespace

Geometry readGeometry(const QJsonObject& geometry, const Progress& progress)
{
    return GeometryReader(progress).read(geometry);
}

QJsonObject toGeometry(const Shape& shape)
{
    QJsonArray polygons;
    for (const std::vector<Ring>& piece : shape.pieces()) {
        QJsonArray rings;
        for (const Ring& ring : piece) {
            QJsonArray positions;
            for (const QPointF& p : ring)
                positions.append(QJsonArray{p.x(), p.y()});
            positions.append(positions.first());
            rings.append(positions);
        }
        polygons.append(rings);
    }
    if (polygons.size() == 1)
        return {{"type", "Polygon"}, {"coordinates", polygons.first()}};
    return {{"type", "MultiPolygon"}, {"coordinates", polygons}};
}

} // namespace tissuary
