#include "core/numerics/spatial/Diffusion.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"
#include "core/numerics/spatial/Lanczos.h"
#include <algorithm>
#include <cmath>
#include <utility>

namespace tissuary {
namespace {

void join(Graph& graph, int first, int second, float weight)
{
    graph[first].push_back({.to = second, .weight = weight});
    graph[second].push_back({.to = first, .weight = weight});
}

/// `weightOf` takes a distance and the widths of the neighbourhoods at its two ends.
Graph graphOf(const Neighbours& neighbours, int widthRank, float (*weightOf)(float, float, float))
{
    const Eigen::VectorXf widths =
        neighbours.distances.col(std::clamp(widthRank, 0, columnCount(neighbours.distances) - 1)).cwiseMax(1e-12F);
    Graph graph(widths.size());
    for (int point = 0; point < widths.size(); ++point) {
        for (int j = 0; j < neighbours.points.cols(); ++j) {
            const int other = neighbours.points(point, j);
            join(graph, point, other, weightOf(neighbours.distances(point, j), widths[point], widths[other]));
        }
    }
    return graph;
}

/// For each point, the number of the connected piece that it lies in.
std::vector<int> islandsOf(const Graph& graph)
{
    std::vector<int> islands(graph.size(), -1);
    for (int first = 0, count = 0; first < std::ssize(graph); ++first) {
        if (islands[first] >= 0)
            continue;
        islands[first] = count++;
        for (std::vector<int> open{first}; !open.empty();) {
            const int point = open.back();
            open.pop_back();
            for (const Link& link : graph[point]) {
                if (std::exchange(islands[link.to], islands[first]) < 0)
                    open.push_back(link.to);
            }
        }
    }
    return islands;
}

/// Links islands where they follow each other along the main axis. Returns how many there were.
int joinIslands(const RowMatrix& points, Graph& graph)
{
    const std::vector<int> islands = islandsOf(graph);
    std::vector<bool> reached(std::ranges::max(islands) + 1);
    const std::vector<int> order = largest(principalScores(points, 1).col(0), rowCount(points));
    reached[islands[order.front()]] = true;
    for (std::size_t i = 1; i < order.size(); ++i) {
        if (!reached[islands[order[i]]])
            join(graph, order[i - 1], order[i], 1);
        reached[islands[order[i]]] = true;
    }
    return static_cast<int>(reached.size());
}

/// The walk in its symmetric form, without its stationary mode.
struct Walk {
    const Graph* graph = nullptr;
    Workers* workers = nullptr;
    Eigen::VectorXd roots; ///< Of each point's summed weights.
    double everywhere = 0; ///< The weight between any two points.

    Eigen::VectorXd operator()(const Eigen::VectorXd& given) const
    {
        Eigen::VectorXd to(given.size());
        const Eigen::VectorXd scaled = given.cwiseQuotient(roots);
        const double jumps = everywhere * scaled.sum();
        const double stationary = roots.dot(given) / roots.squaredNorm();
        workers->forBlocks(static_cast<int>(to.size()), 512, [&](int begin, int end) {
            for (int point = begin; point < end; ++point) {
                double sum = jumps;
                for (const Link& link : (*graph)[point])
                    sum += link.weight * scaled[link.to];
                to[point] = (sum / roots[point]) - (stationary * roots[point]);
            }
        });
        return to;
    }
};

/// Runs `fit` on all the points, or on a sample from which the others take their values.
Modes onSample(const RowMatrix& points, const DiffusionOptions& options, Workers& workers, const Checkpoint& checkpoint,
               const std::function<Modes(const RowMatrix&, const Neighbours&, const Checkpoint&)>& fit)
{
    const RowMatrix some =
        rowsOf(points, Random(options.seed).sample(indices(rowCount(points)), options.mostFittedPoints));
    Modes modes = fit(some,
                      nearestNeighbours(some, {.count = options.neighbours, .seed = options.seed}, workers,
                                        partOf(checkpoint, 0, 0.5)),
                      partOf(checkpoint, 0.5, 0.8));
    if (some.rows() < points.rows() && modes.vectors.size() > 0)
        modes.vectors = interpolated(points, some, modes.vectors, workers, partOf(checkpoint, 0.8, 1));
    return modes;
}

} // namespace

Modes walkModes(const Graph& graph, int count, double jump, Workers& workers, const Checkpoint& checkpoint)
{
    const auto size = static_cast<int>(graph.size());
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(size);
    for (int point = 0; point < size; ++point) {
        for (const Link& link : graph[point])
            sums[point] += link.weight;
    }
    const Walk walk{.graph = &graph,
                    .workers = &workers,
                    .roots = (sums.array() + (jump * sums.mean())).sqrt(),
                    .everywhere = jump * sums.mean() / size};
    const SymmetricEigen eigen = largestEigenvalues(size, std::min(count, size - 2), walk, 1e-7, checkpoint);
    Modes modes;
    if (eigen.values.size() == 0)
        return modes;
    modes.values = eigen.values;
    modes.vectors = (eigen.vectors.array().colwise() / walk.roots.array()).cast<float>();
    // The longer tail points up.
    for (auto vector : modes.vectors.colwise())
        vector *= std::copysign(std::sqrt(static_cast<float>(size)) / vector.norm(), vector.array().cube().sum());
    return modes;
}

Modes firstDiffusionComponent(const RowMatrix& points, const DiffusionOptions& options, Workers& workers,
                              const Checkpoint& checkpoint)
{
    return onSample(points, options, workers, checkpoint,
                    [&](const RowMatrix& some, const Neighbours& near, const Checkpoint& part) {
                        // The limit keeps an outlier from becoming the slowest mode.
                        Graph graph =
                            graphOf(near, columnCount(near.distances) / 3, [](float distance, float own, float other) {
                                return std::exp(-std::min(distance / own * distance / other, 4.0F));
                            });
                        const int islands = joinIslands(some, graph);
                        Modes modes = walkModes(graph, 1, 0, workers, part);
                        modes.islands = islands;
                        return modes;
                    });
}

Modes diffusionComponents(const RowMatrix& points, int count, const DiffusionOptions& options, Workers& workers,
                          const Checkpoint& checkpoint)
{
    return onSample(points, options, workers, checkpoint,
                    [&](const RowMatrix&, const Neighbours& near, const Checkpoint& part) {
                        // The limit keeps a cell with many duplicates linked to the rest.
                        const Graph graph = graphOf(near, ((columnCount(near.distances) + 1) / 3) - 1,
                                                    [](float distance, float own, float /*other*/) {
                                                        return std::exp(-std::min(distance / own, 8.0F));
                                                    });
                        const int islands = std::ranges::max(islandsOf(graph)) + 1;
                        Modes modes = walkModes(graph, count, islands > 1 ? 1e-3 : 0, workers, part);
                        modes.islands = islands;
                        return modes;
                    });
}

} // namespace tissuary
