#include "core/numerics/spatial/Plane.h"

#include <algorithm>
#include <cmath>
#include <nanoflann.hpp>

namespace tissuary {
namespace {

using Tree = nanoflann::KDTreeEigenMatrixAdaptor<PlanePoints, 2, nanoflann::metric_L2_Simple>;

} // namespace

Adjacency neighboursWithin(const PlanePoints& points, double radius)
{
    Adjacency neighbours(points.rows());
    const Tree tree(2, std::cref(points));
#if NANOFLANN_VERSION < 0x150
    const auto* const index = tree.index;
    std::vector<std::pair<Eigen::Index, double>> found;
#else
    const auto* const index = tree.index_;
    std::vector<nanoflann::ResultItem<Eigen::Index, double>> found;
#endif
    for (int point = 0; point < points.rows(); ++point) {
        index->radiusSearch(&points(point, 0), radius * radius, found, {});
        for (const auto& other : found) {
            if (other.first != point)
                neighbours[point].push_back(static_cast<int>(other.first));
        }
        std::ranges::sort(neighbours[point]);
    }
    return neighbours;
}

Adjacency touchingNeighbours(const PlanePoints& points, double pitch)
{
    Adjacency neighbours;
    for (const double pitches : {1.6, 2.4, 3.3}) {
        neighbours = neighboursWithin(points, pitches * pitch);
        std::size_t links = 0;
        for (const std::vector<int>& around : neighbours)
            links += around.size();
        if (links >= 4 * neighbours.size())
            break;
    }
    return neighbours;
}

Neighbours nearestInPlane(const PlanePoints& points, const PlanePoints& targets, int count, Workers& workers)
{
    const Tree tree(2, std::cref(targets));
    const Eigen::Index kept = std::min<Eigen::Index>(count, targets.rows());
    Neighbours nearest;
    nearest.points.resize(points.rows(), kept);
    nearest.distances.resize(points.rows(), kept);
    workers.forBlocks(static_cast<int>(points.rows()), 512, [&](int begin, int end) {
        Eigen::RowVectorX<Eigen::Index> found(kept);
        Eigen::RowVectorXd squares(kept);
        for (int point = begin; point < end; ++point) {
            tree.query(&points(point, 0), kept, found.data(), squares.data());
            nearest.points.row(point) = found.cast<int>();
            nearest.distances.row(point) = squares.cwiseSqrt().cast<float>();
        }
    });
    return nearest;
}

Eigen::VectorXd distancesToNearest(const PlanePoints& points, const PlanePoints& targets)
{
    const Tree tree(2, std::cref(targets));
    Eigen::VectorXd squares(points.rows());
    for (int point = 0; point < points.rows(); ++point) {
        Eigen::Index nearest = 0;
        tree.query(&points(point, 0), 1, &nearest, &squares[point]);
    }
    return squares.cwiseSqrt();
}

} // namespace tissuary
