#include "widgets/canvas/Territories.h"
#include "core/regions/Contours.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// Each spot casts a Gaussian of height one. A category owns the ground where the sum of its own is the highest.
struct Grid : Lattice {
    double sigma = 1.8 * step;

    Grid(const std::vector<QPointF>& positions, double pitch)
        : Lattice(boundsOf(positions),
                  std::max(2 * pitch, (boundsOf(positions).width() + boundsOf(positions).height()) / 150), pitch / 4,
                  1200)
    {
    }

    std::vector<float> field(const std::vector<QPointF>& positions, const std::vector<int>& codes, int code) const
    {
        std::vector<float> sums(static_cast<std::size_t>(width) * height);
        const int reach = static_cast<int>(3 * sigma / step);
        const double falloff = step * step / (2 * sigma * sigma);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            if (codes[i] != code)
                continue;
            const QPointF at = (positions[i] - origin) / step;
            const QPoint node = at.toPoint();
            for (int y = node.y() - reach; y <= node.y() + reach; ++y) {
                for (int x = node.x() - reach; x <= node.x() + reach; ++x) {
                    const QPointF offset = QPointF(x, y) - at;
                    sums[(y * width) + x] +=
                        std::exp(static_cast<float>(-falloff * QPointF::dotProduct(offset, offset)));
                }
            }
        }
        return sums;
    }

    QPainterPath zeroContour(const std::vector<float>& values) const
    {
        QPainterPath path;
        for (const Ring& ring : contours(values, 0)) {
            path.addPolygon(QList<QPointF>(ring.begin(), ring.end()));
            path.closeSubpath();
        }
        return path;
    }
};

} // namespace

std::vector<QPainterPath> territories(const std::vector<QPointF>& positions, const std::vector<int>& codes,
                                      int categoryCount, double pitch)
{
    std::vector<QPainterPath> paths(categoryCount);
    if (positions.empty() || pitch <= 0)
        return paths;
    const Grid grid(positions, pitch);

    // Bare glass competes too, which closes the outlines at the tissue's edge.
    constexpr float glass = 0.35F;
    std::vector<float> highest(static_cast<std::size_t>(grid.width) * grid.height, glass);
    std::vector<float> second = highest;
    for (int code = 0; code < categoryCount; ++code) {
        const std::vector<float> field = grid.field(positions, codes, code);
        for (std::size_t node = 0; node < field.size(); ++node) {
            second[node] = std::max(second[node], std::min(highest[node], field[node]));
            highest[node] = std::max(highest[node], field[node]);
        }
    }
    // A small lead is asked for, so that neighbouring outlines lie side by side and both colours show.
    constexpr float lead = 0.16F;
    for (int code = 0; code < categoryCount; ++code) {
        std::vector<float> field = grid.field(positions, codes, code);
        for (std::size_t node = 0; node < field.size(); ++node)
            field[node] -= lead + (field[node] == highest[node] ? second[node] : highest[node]);
        paths[code] = grid.zeroContour(field);
    }
    return paths;
}

} // namespace tissuary
