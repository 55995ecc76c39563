#include "core/numerics/Diffusion.h"

#include "core/numerics/Neighbours.h"
#include "core/numerics/Pca.h"
#include "core/numerics/Statistics.h"

#include <Spectra/SymEigsSolver.h>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

struct Link {
    int from = 0;
    int to = 0;
    double weight = 0;
};

std::vector<Link> linksOf(const Neighbours& neighbours)
{
    const int count = columnCount(neighbours.distances);
    const Eigen::VectorXf widths = neighbours.distances.col(count / 3).cwiseMax(1e-12F);
    std::vector<Link> links;
    for (int point = 0; point < widths.size(); ++point) {
        for (int j = 0; j < count; ++j) {
            const int other = neighbours.points(point, j);
            const double exponent = std::pow(neighbours.distances(point, j), 2) / widths[point] / widths[other];
            // The limit keeps an outlier from becoming the slowest mode.
            links.push_back({.from = point, .to = other, .weight = std::exp(-std::min(exponent, 4.0))});
        }
    }
    return links;
}

/// Links islands where they follow each other along the main axis. Returns how many there were.
int joinIslands(const RowMatrix& points, std::vector<Link>& links)
{
    std::vector<int> parents = indices(rowCount(points));
    const auto unite = [&parents](int first, int second) {
        for (int* point : {&first, &second}) {
            while (parents[*point] != *point)
                *point = parents[*point] = parents[parents[*point]];
        }
        parents[first] = second;
        return first != second;
    };
    for (const Link& link : links)
        unite(link.from, link.to);
    const std::vector<int> order = largest(principalScores(points, 1).col(0), rowCount(points));
    int islands = 1;
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (unite(order[i - 1], order[i])) {
            links.push_back({.from = order[i - 1], .to = order[i], .weight = 1});
            ++islands;
        }
    }
    return islands;
}

/// The walk in its symmetric form, without its stationary mode, as Spectra wants it.
struct Walk {
    using Scalar = double;

    std::vector<Link> links;
    Eigen::VectorXd stationary;
    std::function<void()> onStep;

    Eigen::Index rows() const { return stationary.size(); }
    Eigen::Index cols() const { return rows(); }

    // NOLINTNEXTLINE(readability-identifier-naming)
    void perform_op(const double* from, double* to) const
    {
        onStep();
        Eigen::Map<Eigen::VectorXd> result(to, rows());
        result = -stationary * stationary.dot(Eigen::Map<const Eigen::VectorXd>(from, rows()));
        for (const Link& link : links) {
            to[link.from] += link.weight * from[link.to];
            to[link.to] += link.weight * from[link.from];
        }
    }
};

DiffusionComponent fit(const RowMatrix& points, const DiffusionOptions& options, Workers& workers,
                       const Checkpoint& checkpoint)
{
    Walk walk;
    walk.links = linksOf(nearestNeighbours(points, {.count = options.neighbours, .seed = options.seed}, workers,
                                           partOf(checkpoint, 0, 0.7)));
    DiffusionComponent component{.values = {}, .islands = joinIslands(points, walk.links)};
    Eigen::VectorXd roots = Eigen::VectorXd::Zero(points.rows());
    for (const Link& link : walk.links) {
        roots[link.from] += link.weight;
        roots[link.to] += link.weight;
    }
    roots = roots.cwiseSqrt();
    for (Link& link : walk.links)
        link.weight /= roots[link.from] * roots[link.to];
    walk.stationary = roots.normalized();
    double steps = 0;
    walk.onStep = [&] { checkpoint(1 - (0.3 / (1 + (++steps / 100)))); };

    Spectra::SymEigsSolver<Walk> solver(walk, 1, std::min<Eigen::Index>(points.rows(), 30));
    solver.init();
    if (solver.compute(Spectra::SortRule::LargestAlge, 300, 1e-8) > 0)
        component.values = solver.eigenvectors().col(0).cwiseQuotient(roots);
    return component;
}

/// For each of `points`, the mean value of the nearest of `fitted`, weighted by closeness.
Eigen::VectorXd extended(const RowMatrix& points, const RowMatrix& fitted, const Eigen::VectorXd& values,
                         Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int nearestCount = 10;
    constexpr int pointsPerRound = 4096;
    const Eigen::RowVectorXf squares = fitted.rowwise().squaredNorm();
    Eigen::VectorXd all(points.rows());
    const auto place = [&](int point, const Eigen::RowVectorXf& farness) {
        std::vector<std::pair<float, int>> nearest(nearestCount, {INFINITY, 0});
        for (int other = 0; other < farness.size(); ++other) {
            if (farness[other] < nearest.back().first) {
                nearest.back() = {farness[other], other};
                std::ranges::sort(nearest);
            }
        }
        double sum = 0;
        double weight = 0;
        for (const auto& one : nearest) {
            const double closeness = 1 / (1e-9 + (points.row(point) - fitted.row(one.second)).norm());
            sum += closeness * values[one.second];
            weight += closeness;
        }
        all[point] = sum / weight;
    };
    for (int first = 0; first < points.rows(); first += pointsPerRound) {
        checkpoint(static_cast<double>(first) / rowCount(points));
        workers.forBlocks(std::min(pointsPerRound, rowCount(points) - first), 128, [&](int begin, int end) {
            const RowMatrix dots = product(points.middleRows(first + begin, end - begin), fitted, Transpose::Right);
            for (int i = 0; i < dots.rows(); ++i)
                place(first + begin + i, squares - (2 * dots.row(i)));
        });
    }
    return all;
}

} // namespace

DiffusionComponent firstDiffusionComponent(const RowMatrix& points, const DiffusionOptions& options, Workers& workers,
                                           const Checkpoint& checkpoint)
{
    if (points.rows() <= options.mostFittedPoints)
        return fit(points, options, workers, checkpoint);
    const RowMatrix some =
        rowsOf(points, Random(options.seed).sample(indices(rowCount(points)), options.mostFittedPoints));
    DiffusionComponent component = fit(some, options, workers, partOf(checkpoint, 0, 0.4));
    if (component.values.size() > 0)
        component.values = extended(points, some, component.values, workers, partOf(checkpoint, 0.4, 1));
    return component;
}

} // namespace tissuary
