#include "core/numerics/Neighbours.h"

#include "core/numerics/Statistics.h"

#include <algorithm>

// hnswlib's hand-vectorised code reads past the end of its link lists when it prefetches.
#define NO_MANUAL_VECTORIZATION
#include <hnswlib/hnswlib.h>

namespace tissuary {
namespace {

/// Squared distances with the points that they lead to.
using Candidates = std::vector<std::pair<float, int>>;

/// Some of the least of `squares`, among them the `count + 1` least.
Candidates leastOf(const Eigen::RowVectorXf& squares, int count)
{
    Candidates found;
    float limit = std::numeric_limits<float>::infinity();
    for (int other = 0; other < squares.size(); ++other) {
        if (squares[other] >= limit)
            continue;
        found.emplace_back(squares[other], other);
        if (std::ssize(found) > 3 * std::ptrdiff_t{count}) {
            std::ranges::nth_element(found, found.begin() + count);
            found.resize(count + 1);
            limit = found.back().first;
        }
    }
    return found;
}

/// `axes` is the transpose of the points, so that the distances to all of them are computed side by side.
Candidates searchAll(const RowMatrix& axes, int point, int count)
{
    Eigen::RowVectorXf squares = Eigen::RowVectorXf::Zero(axes.cols());
    for (const auto axis : axes.rowwise())
        squares.array() += (axis.array() - axis[point]).square();
    return leastOf(squares, count);
}

void keepNearest(Candidates found, int point, Neighbours& neighbours)
{
    std::erase_if(found, [point](const auto& candidate) { return candidate.second == point; });
    std::ranges::sort(found);
    for (int j = 0; j < neighbours.points.cols(); ++j) {
        neighbours.distances(point, j) = std::sqrt(found.at(j).first);
        neighbours.points(point, j) = found.at(j).second;
    }
}

/// Runs `search` on every point, reporting progress between rounds of parallel work.
void searchEach(const std::function<Candidates(int)>& search, Neighbours& neighbours, Workers& workers,
                const Checkpoint& checkpoint)
{
    constexpr int pointsPerRound = 2048;
    const int size = rowCount(neighbours.distances);
    for (int first = 0; first < size; first += pointsPerRound) {
        checkpoint(static_cast<double>(first) / size);
        workers.forBlocks(std::min(pointsPerRound, size - first), 64, [&](int begin, int end) {
            for (int point = first + begin; point < first + end; ++point)
                keepNearest(search(point), point, neighbours);
        });
    }
}

/// Points are added on one thread, since the graph depends on their order; a shuffled order links a grid better.
void buildGraph(hnswlib::HierarchicalNSW<float>& graph, const RowMatrix& points, std::uint64_t seed,
                const Checkpoint& checkpoint)
{
    std::vector<int> order = indices(rowCount(points));
    Random(seed).shuffle(order);
    for (int i = 0; i < points.rows(); ++i) {
        if (i % 256 == 0)
            checkpoint(static_cast<double>(i) / rowCount(points));
        graph.addPoint(points.row(order[i]).data(), order[i]);
    }
}

} // namespace

Neighbours nearestNeighbours(const RowMatrix& points, const NeighbourOptions& options, Workers& workers,
                             const Checkpoint& checkpoint)
{
    const int count = std::max(0, std::min(options.count, rowCount(points) - 1));
    Neighbours neighbours;
    neighbours.points.resize(points.rows(), count);
    neighbours.distances.resize(points.rows(), count);
    if (count == 0)
        return neighbours;
    const RowMatrix axes = points.transpose();
    if (points.rows() <= options.mostPointsForExact) {
        searchEach([&](int point) { return searchAll(axes, point, count); }, neighbours, workers, checkpoint);
        return neighbours;
    }

    constexpr int linksPerPoint = 12;
    constexpr int searchWidth = 64;
    hnswlib::L2Space space(points.cols());
    hnswlib::HierarchicalNSW<float> graph(&space, points.rows(), linksPerPoint, searchWidth, options.seed);
    buildGraph(graph, points, options.seed, partOf(checkpoint, 0, 0.6));
    graph.setEf(searchWidth);
    const auto searchGraph = [&](int point) {
        Candidates found;
        for (auto queue = graph.searchKnn(points.row(point).data(), count + 1); !queue.empty(); queue.pop())
            found.emplace_back(queue.top().first, static_cast<int>(queue.top().second));
        // Many identical points can form an island in the graph.
        return std::ssize(found) > count ? found : searchAll(axes, point, count);
    };
    searchEach(searchGraph, neighbours, workers, partOf(checkpoint, 0.6, 1));
    return neighbours;
}

Neighbours nearestAmong(const RowMatrix& points, const RowMatrix& targets, int count, Workers& workers,
                        const Checkpoint& checkpoint)
{
    constexpr int pointsPerRound = 2048;
    Neighbours neighbours;
    neighbours.points.resize(points.rows(), std::min(count, rowCount(targets)));
    neighbours.distances.resize(points.rows(), neighbours.points.cols());
    const Eigen::RowVectorXf squares = targets.rowwise().squaredNorm();
    const auto keep = [&](int point, Candidates found) {
        std::ranges::partial_sort(found, found.begin() + neighbours.points.cols());
        for (int j = 0; j < neighbours.points.cols(); ++j) {
            neighbours.points(point, j) = found[j].second;
            neighbours.distances(point, j) = (points.row(point) - targets.row(found[j].second)).norm();
        }
    };
    for (int first = 0; first < points.rows(); first += pointsPerRound) {
        checkpoint(static_cast<double>(first) / rowCount(points));
        workers.forBlocks(std::min(pointsPerRound, rowCount(points) - first), 64, [&](int begin, int end) {
            const RowMatrix dots = product(points.middleRows(first + begin, end - begin), targets, Transpose::Right);
            for (int i = 0; i < dots.rows(); ++i)
                keep(first + begin + i, leastOf(squares - 2 * dots.row(i), count));
        });
    }
    return neighbours;
}

RowMatrix interpolated(const RowMatrix& points, const RowMatrix& targets, const RowMatrix& values, Workers& workers,
                       const Checkpoint& checkpoint, int nearest)
{
    const Neighbours near = nearestAmong(points, targets, nearest, workers, checkpoint);
    RowMatrix closeness = (near.distances.array() + 1e-9F).inverse();
    normaliseRows(closeness);
    RowMatrix means = RowMatrix::Zero(points.rows(), values.cols());
    for (int point = 0; point < points.rows(); ++point) {
        for (int j = 0; j < closeness.cols(); ++j)
            means.row(point) += closeness(point, j) * values.row(near.points(point, j));
    }
    return means;
}

Eigen::VectorXf neighbourEntropy(const RowMatrix& points, const std::vector<int>& labels, Workers& workers,
                                 const Checkpoint& checkpoint)
{
    const Neighbours near = nearestNeighbours(points, {.count = 30}, workers, checkpoint);
    Eigen::ArrayXf counts(std::ranges::max(labels) + 1);
    Eigen::VectorXf entropy(points.rows());
    for (int point = 0; point < points.rows(); ++point) {
        counts.setZero();
        for (const int other : near.points.row(point)) {
            if (labels[other] >= 0)
                ++counts[labels[other]];
        }
        entropy[point] = entropyOf(counts);
    }
    return entropy;
}

} // namespace tissuary
