#include "core/regions/Contours.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace tissuary {

Lattice::Lattice(const QRectF& bounds, double margin, double leastStep, int mostAcross)
    : origin(bounds.topLeft() - QPointF(margin, margin)),
      step(std::max({leastStep, (std::max(bounds.width(), bounds.height()) + (2 * margin)) / mostAcross, 1e-9})),
      width(static_cast<int>((bounds.width() + (2 * margin)) / step) + 2),
      height(static_cast<int>((bounds.height() + (2 * margin)) / step) + 2)
{
}

int Lattice::nodeAt(const QPointF& point) const
{
    const QPointF at = ((point - origin) / step) + QPointF(0.5, 0.5);
    return at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height
               ? (static_cast<int>(at.y()) * width) + static_cast<int>(at.x())
               : -1;
}

std::vector<Ring> Lattice::contours(std::span<const float> values, float level) const
{
    const auto heightAt = [&](const QPoint& at) {
        return at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height
                   ? values[(at.y() * width) + at.x()] - level
                   : -1e30F;
    };
    // A crossing is known by its side of a square, whose midpoint has whole coordinates once doubled.
    struct Crossing {
        QPointF place;
        std::int64_t next = 0;
    };
    std::map<std::int64_t, Crossing> crossings;
    const auto addSquare = [&](const std::array<QPoint, 4>& corners) {
        const std::array heights{heightAt(corners[0]), heightAt(corners[1]), heightAt(corners[2]),
                                 heightAt(corners[3])};
        const auto keyOf = [&](int side) {
            const QPoint middle = corners[side % 4] + corners[(side + 1) % 4];
            return (std::int64_t{middle.y() + 2} << 32) + middle.x() + 2;
        };
        for (int side = 0; side < 4; ++side) {
            const double from = heights[side];
            const double to = heights[(side + 1) % 4];
            if (from > 0 || to <= 0)
                continue;
            int exit = side + 1;
            while (heights[(exit + 1) % 4] > 0)
                ++exit;
            const QPointF at =
                corners[side] + (QPointF(corners[(side + 1) % 4] - corners[side]) * (from / (from - to)));
            crossings[keyOf(side)] = {origin + (step * at), keyOf(exit)};
        }
    };
    for (int y = -1; y < height; ++y) {
        for (int x = -1; x < width; ++x)
            addSquare({QPoint(x, y), {x + 1, y}, {x + 1, y + 1}, {x, y + 1}});
    }
    std::vector<Ring> rings;
    while (!crossings.empty()) {
        Ring& ring = rings.emplace_back();
        for (auto at = crossings.begin(); at != crossings.end();
             at = crossings.find(crossings.extract(at).mapped().next))
            ring.push_back(at->second.place);
    }
    return rings;
}

Shape Lattice::shapeAbove(std::span<const float> values, float level) const
{
    return Shape::ofRings(contours(values, level));
}

QRectF boundsOf(const std::vector<QPointF>& points)
{
    if (points.empty())
        return {};
    QPointF least = points.front();
    QPointF most = least;
    for (const QPointF& point : points) {
        least = {std::min(least.x(), point.x()), std::min(least.y(), point.y())};
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    }
    return {least, most};
}

} // namespace tissuary
