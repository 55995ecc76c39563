#include "core/regions/Territory.h"

#include "core/data/tissue/SectionGeometry.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/Workers.h"

#include <Eigen/Geometry>
#include <numbers>
#include <opencv2/imgproc.hpp>
#include <unsupported/Eigen/BVH>

namespace tissuary {
namespace {

double spacingOf(const std::vector<QPointF>& positions, bool onLattice, Workers& workers)
{
    constexpr int neighbours = 8;
    if (onLattice || std::ssize(positions) <= neighbours)
        return std::max(medianPitch(positions), 1e-6);
    const PlanePoints points = planePointsOf(positions);
    const Eigen::VectorXf reaches =
        nearestInPlane(points(Random(1).sample(indices(static_cast<int>(points.rows())), 2000), Eigen::indexing::all),
                       points, neighbours + 1, workers)
            .distances.rightCols(1);
    return std::max(median({reaches.begin(), reaches.end()}) * std::sqrt(std::numbers::pi / neighbours), 1e-6);
}

/// A spot is taken at its word. Cells and small bins are averaged over a few dozen, within 20 to 60 microns.
double blurOf(double spacing, bool onLattice, std::optional<double> umPerPx)
{
    const double um = umPerPx.value_or(onLattice ? 100 / spacing : 15 / spacing);
    if (onLattice && spacing * um >= 50)
        return 0.35 * spacing;
    return std::max(std::clamp(2 * spacing, 20 / um, 60 / um), spacing);
}

/// In squared distances.
struct Nearest {
    using Scalar = double;

    double minimumOnVolume(const Eigen::AlignedBox2d& box) const
    {
        return box.squaredExteriorDistance(Eigen::Vector2d(point.x(), point.y()));
    }
    double minimumOnObject(int line) const
    {
        const QPointF along = lines[line].p2() - lines[line].p1();
        const QPointF offset = point - lines[line].p1();
        const QPointF rest =
            offset -
            (along * std::clamp(QPointF::dotProduct(offset, along) / std::max(QPointF::dotProduct(along, along), 1e-24),
                                0.0, 1.0));
        return QPointF::dotProduct(rest, rest);
    }

    const std::vector<QLineF>& lines;
    QPointF point;
};

} // namespace

PlanePoints planePointsOf(const std::vector<QPointF>& points)
{
    PlanePoints plane(std::ssize(points), 2);
    for (int point = 0; point < plane.rows(); ++point)
        plane.row(point) << points[point].x(), points[point].y();
    return plane;
}

Ground::Ground(const Section& section, Workers& workers)
    : m_positions(section.fullResPx), m_onLattice(lieOnLattice(m_positions)),
      m_spacing(spacingOf(m_positions, m_onLattice, workers)),
      m_blur(blurOf(m_spacing, m_onLattice, section.umPerFullResPx)),
      m_lattice(boundsOf(m_positions), 2 * reach(), std::min(m_spacing / 2, m_blur * 0.6), 1000)
{
    PlanePoints nodes(m_lattice.size(), 2);
    for (int node = 0; node < nodes.rows(); ++node)
        nodes.row(node) << m_lattice.place(node).x(), m_lattice.place(node).y();
    const Neighbours nearest = nearestInPlane(nodes, planePointsOf(m_positions), 1, workers);
    m_nearest.assign(nearest.points.data(), nearest.points.data() + nodes.rows());
    m_distances.assign(nearest.distances.data(), nearest.distances.data() + nodes.rows());
}

Shape Ground::tissue() const
{
    // Gaps are closed, and the outline then drawn in again to half a step beyond the last.
    const double closed = std::max((m_onLattice ? 1.0 : 2.0) * m_spacing, 2 * m_lattice.step);
    const cv::Mat1b near = cv::Mat1f(m_distances).reshape(1, m_lattice.height) < closed;
    cv::Mat1f depths;
    cv::distanceTransform(near, depths, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    cv::GaussianBlur(depths, depths, {}, 1.2);
    return m_lattice.shapeAbove({depths[0], depths.total()},
                                static_cast<float>((closed - (0.6 * m_spacing)) / m_lattice.step));
}

Shape Ground::territoryOf(const std::vector<bool>& flags) const
{
    cv::Mat1f field(m_lattice.height, m_lattice.width);
    std::ranges::transform(m_nearest, field.begin(), [&flags](int nearest) { return flags[nearest] ? 1 : 0; });
    cv::GaussianBlur(field, field, {}, m_blur / m_lattice.step, 0, cv::BORDER_REPLICATE);
    const std::span<const float> values(field[0], field.total());
    if (m_blur < m_spacing / 2)
        return m_lattice.shapeAbove(values, 0.5F);

    // The edge lies halfway between the shares on its two sides, which need be neither all nor none.
    std::vector<double> own(flags.size());
    std::ranges::transform(m_positions, own.begin(),
                           [&](const QPointF& place) { return values[m_lattice.nodeAt(place)]; });
    double level = quantile(own, 0.999) / 2;
    double purity = 1;
    for (int round = 0; round < 10; ++round) {
        std::array<std::vector<double>, 2> sides;
        for (std::size_t at = 0; at < own.size(); at += 1 + (own.size() / 20000))
            sides[own[at] > level ? 1 : 0].push_back(own[at]);
        purity = quantile(sides[1], 0.6);
        level = (median(sides[0]) + purity) / 2;
    }
    // Other cells among them roughen the edge.
    if (purity < 0.95)
        cv::GaussianBlur(field, field, {}, 2 * m_blur * std::sqrt(1 - std::max(purity, 0.6)) / m_lattice.step, 0,
                         cv::BORDER_REPLICATE);
    std::vector<Ring> rings = m_lattice.contours(values, static_cast<float>(level));
    std::erase_if(rings, [this](const Ring& ring) {
        return Shape::ofRings({ring}).area() < 2 * std::numbers::pi * m_blur * m_blur;
    });
    return Shape::ofRings(rings);
}

std::vector<float> distancesTo(const std::vector<QLineF>& lines, const std::vector<QPointF>& points, Workers& workers)
{
    std::vector<Eigen::AlignedBox2d> boxes(lines.size());
    for (std::size_t line = 0; line < lines.size(); ++line)
        boxes[line]
            .extend(Eigen::Vector2d(lines[line].x1(), lines[line].y1()))
            .extend(Eigen::Vector2d(lines[line].x2(), lines[line].y2()));
    const std::vector<int> numbers = indices(static_cast<int>(lines.size()));
    const Eigen::KdBVH<double, 2, int> tree(numbers.begin(), numbers.end(), boxes.begin(), boxes.end());
    std::vector<float> distances(points.size());
    workers.forBlocks(static_cast<int>(points.size()), 2048, [&](int begin, int end) {
        for (int point = begin; point < end; ++point) {
            Nearest nearest{lines, points[point]};
            distances[point] = static_cast<float>(std::sqrt(Eigen::BVMinimize(tree, nearest)));
        }
    });
    return distances;
}

} // namespace tissuary
