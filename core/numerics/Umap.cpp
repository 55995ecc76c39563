#include "core/numerics/Umap.h"

#include "core/numerics/Neighbours.h"
#include "core/numerics/Pca.h"

#include <algorithm>

namespace tissuary {
namespace {

constexpr float longestStep = 4;

struct Point {
    float x = 0;
    float y = 0;
};

struct Edge {
    int to = 0;
    float weight = 0;
};
using Graph = std::vector<std::vector<Edge>>;

/// The similarity of two points in the layout is 1 / (1 + a * distance^(2 b)).
struct Curve {
    float a = 1;
    float b = 1;
};

/// Gauss-Newton, toward a similarity of 1 up to the minimum distance that then falls exponentially.
Curve fitCurve(double minimumDistance)
{
    const Eigen::ArrayXd distance = Eigen::ArrayXd::LinSpaced(300, 0.01, 3);
    const Eigen::ArrayXd target = (minimumDistance - distance).exp().min(1);
    const Eigen::ArrayXd logSquare = 2 * distance.log();
    double logA = 0;
    double b = 1;
    for (int step = 0; step < 50; ++step) {
        const Eigen::ArrayXd fitted = 1 / (1 + (logA + b * logSquare).exp());
        const Eigen::ArrayXd byA = fitted * (fitted - 1);
        const Eigen::ArrayXd byB = byA * logSquare;
        const double aa = byA.square().sum();
        const double ab = (byA * byB).sum();
        const double bb = byB.square().sum();
        const double towardA = (byA * (target - fitted)).sum();
        const double towardB = (byB * (target - fitted)).sum();
        logA += ((bb * towardA) - (ab * towardB)) / ((aa * bb) - (ab * ab));
        b += ((aa * towardB) - (ab * towardA)) / ((aa * bb) - (ab * ab));
    }
    return {.a = static_cast<float>(std::exp(logA)), .b = static_cast<float>(b)};
}

/// Weights that start at 1 for the nearest neighbour and add up to log2 of the size of the neighbourhood.
Eigen::ArrayXf memberships(const Eigen::ArrayXf& distances)
{
    const Eigen::ArrayXf excess = distances - distances[0];
    const float target = std::log2(static_cast<float>(distances.size() + 1));
    float low = std::max(1e-3F * distances.mean(), 1e-12F);
    float high = 1e4F * low;
    for (int step = 0; step < 16; ++step) {
        const float width = std::sqrt(low * high);
        ((-excess / width).exp().sum() > target ? high : low) = width;
    }
    return (-excess / high).exp();
}

/// The fuzzy union of each point's view of its neighbours. Every edge is listed at both of its ends.
Graph fuzzyGraph(const Neighbours& neighbours, Workers& workers, const Checkpoint& checkpoint)
{
    const int size = rowCount(neighbours.distances);
    RowMatrix weights(size, neighbours.distances.cols());
    workers.forBlocks(size, 256, [&](int begin, int end) {
        for (int i = begin; i < end; ++i)
            weights.row(i) = memberships(neighbours.distances.row(i));
    });
    Graph graph(size);
    for (int i = 0; i < size; ++i) {
        if (i % 4096 == 0)
            checkpoint(static_cast<double>(i) / size);
        for (int j = 0; j < weights.cols(); ++j) {
            const int other = neighbours.points(i, j);
            const auto theirs = neighbours.points.row(other);
            const auto place = std::find(theirs.begin(), theirs.end(), i) - theirs.begin();
            const bool mutual = place < theirs.size();
            const float weight = 1 - ((1 - weights(i, j)) * (1 - (mutual ? weights(other, place) : 0)));
            graph[i].push_back({.to = other, .weight = weight});
            if (!mutual)
                graph[other].push_back({.to = i, .weight = weight});
        }
    }
    return graph;
}

RowMatrix startingLayout(const RowMatrix& points, std::uint64_t seed)
{
    Random random(seed);
    const RowMatrix scores = principalScores(points, 2);
    return scores * (10 / std::max(scores.cwiseAbs().maxCoeff(), 1e-12F)) +
           1e-3F * randomNormal(points.rows(), 2, random);
}

/// The step toward a neighbour at (x, y) from the point.
Point attraction(float x, float y, Curve curve)
{
    const float square = (x * x) + (y * y) + 1e-12F;
    const float power = curve.a * std::pow(square, curve.b);
    const float strength = 2 * curve.b * power / (square * (1 + power));
    return {.x = std::clamp(strength * x, -longestStep, longestStep),
            .y = std::clamp(strength * y, -longestStep, longestStep)};
}

/// The mean step away from four strangers at (x, y) from the point, computed side by side.
Point repulsion(const Eigen::Array4f& x, const Eigen::Array4f& y, Curve curve)
{
    const Eigen::Array4f square = x.square() + y.square() + 1e-3F;
    const Eigen::Array4f strength = -2 * curve.b / (square * (1 + curve.a * (curve.b * square.log()).exp()));
    return {.x = (strength * x).min(longestStep).max(-longestStep).mean(),
            .y = (strength * y).min(longestStep).max(-longestStep).mean()};
}

struct Epoch {
    const RowMatrix* layout = nullptr;
    Curve curve;
    float number = 0;
    float rate = 0;
};

/// A point moves itself alone, against where the others stood when the epoch began, so points can move in parallel.
Point moved(int point, const std::vector<Edge>& edges, const Epoch& epoch, Random random)
{
    // The pull counts twice, as the edge's other end does not move this point.
    constexpr float pulls = 2;
    constexpr float pushes = 5;
    const RowMatrix& layout = *epoch.layout;
    Point at{.x = layout(point, 0), .y = layout(point, 1)};
    for (const Edge& edge : edges) {
        // An edge takes its turn in a share of the epochs equal to its weight.
        if (static_cast<int>((epoch.number + 1) * edge.weight) == static_cast<int>(epoch.number * edge.weight))
            continue;
        Eigen::Array4f x;
        Eigen::Array4f y;
        for (int i = 0; i < x.size(); ++i) {
            const int drawn = random.below(rowCount(layout) - 1);
            const int stranger = drawn < point ? drawn : drawn + 1;
            x[i] = layout(stranger, 0);
            y[i] = layout(stranger, 1);
        }
        const Point pull = attraction(layout(edge.to, 0) - at.x, layout(edge.to, 1) - at.y, epoch.curve);
        const Point push = repulsion(x - at.x, y - at.y, epoch.curve);
        at.x += epoch.rate * ((pulls * pull.x) + (pushes * push.x));
        at.y += epoch.rate * ((pulls * pull.y) + (pushes * push.y));
    }
    return at;
}

} // namespace

RowMatrix umap(const RowMatrix& points, const UmapOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    if (points.rows() < 2)
        return RowMatrix::Zero(points.rows(), 2);
    constexpr double searchShare = 0.2;
    const Neighbours neighbours = nearestNeighbours(points, {.count = options.neighbours - 1, .seed = options.seed},
                                                    workers, partOf(checkpoint, 0, 0.9 * searchShare));
    const Graph graph = fuzzyGraph(neighbours, workers, partOf(checkpoint, 0.9 * searchShare, searchShare));
    const Curve curve = fitCurve(options.minimumDistance);
    RowMatrix layout = startingLayout(points, options.seed);
    RowMatrix next = layout;
    for (int number = 0; number < options.epochs; ++number) {
        const float done = static_cast<float>(number) / static_cast<float>(options.epochs);
        checkpoint(searchShare + ((1 - searchShare) * done));
        const Epoch epoch{.layout = &layout, .curve = curve, .number = static_cast<float>(number), .rate = 1 - done};
        const std::uint64_t seed = Random(options.seed, number).bits();
        workers.forBlocks(rowCount(points), 256, [&](int begin, int end) {
            for (int i = begin; i < end; ++i) {
                const Point position = moved(i, graph[i], epoch, Random(seed, i));
                next(i, 0) = position.x;
                next(i, 1) = position.y;
            }
        });
        layout.swap(next);
    }
    return centred(layout);
}

} // namespace tissuary
