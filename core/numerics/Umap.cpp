#include "core/numerics/Umap.h"

#include "core/numerics/Neighbours.h"
#include "core/numerics/Pca.h"

#include <algorithm>

namespace tissuary {
namespace {

constexpr float longestStep = 4;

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

/// The axes that a layout lacks are zero.
using Point = Eigen::Array<float, 1, 4>;

/// The step toward a neighbour at `offset` from the point.
Point attraction(const Point& offset, Curve curve)
{
    const float square = offset.square().sum() + 1e-12F;
    const float power = curve.a * std::pow(square, curve.b);
    return (2 * curve.b * power / (square * (1 + power)) * offset).min(longestStep).max(-longestStep);
}

/// The mean step away from four strangers at `offsets` from the point, computed side by side.
Point repulsion(const Eigen::Array44f& offsets, Curve curve)
{
    const Eigen::Array4f square = offsets.square().rowwise().sum() + 1e-3F;
    const Eigen::Array4f strength = -2 * curve.b / (square * (1 + curve.a * (curve.b * square.log()).exp()));
    return (offsets.colwise() * strength).min(longestStep).max(-longestStep).colwise().mean();
}

struct Epoch {
    const RowMatrix* layout = nullptr;
    Curve curve;
    float number = 0;
    float rate = 0;
};

/// A point moves itself alone, against where the others stood when the epoch began, so points can move in parallel.
Point moved(int point, const std::vector<Link>& links, const Epoch& epoch, Random random)
{
    // The pull counts twice, as the link's other end does not move this point.
    constexpr float pulls = 2;
    constexpr float pushes = 5;
    const auto placeOf = [data = epoch.layout->data()](int row) { return Eigen::Map<const Point>(data + (4 * row)); };
    Point at = placeOf(point);
    for (const Link& link : links) {
        // A link takes its turn in a share of the epochs equal to its weight.
        if (static_cast<int>((epoch.number + 1) * link.weight) == static_cast<int>(epoch.number * link.weight))
            continue;
        Eigen::Array44f strangers;
        for (int i = 0; i < strangers.rows(); ++i) {
            const int drawn = random.below(rowCount(*epoch.layout) - 1);
            strangers.row(i) = placeOf(drawn < point ? drawn : drawn + 1) - at;
        }
        at += epoch.rate *
              (pulls * attraction(placeOf(link.to) - at, epoch.curve) + pushes * repulsion(strangers, epoch.curve));
    }
    return at;
}

} // namespace

RowMatrix umap(const Graph& graph, const RowMatrix& start, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint)
{
    constexpr int epochsPerPreview = 5;
    if (start.rows() < 2)
        return RowMatrix::Zero(start.rows(), start.cols());
    const Curve curve = fitCurve(options.minimumDistance);
    Random random(options.seed);
    RowMatrix layout = RowMatrix::Zero(start.rows(), Point::SizeAtCompileTime);
    layout.leftCols(start.cols()) = start * (10 / std::max(start.cwiseAbs().maxCoeff(), 1e-12F)) +
                                    1e-3F * randomNormal(start.rows(), start.cols(), random);
    RowMatrix next = layout;
    for (int number = 0; number < options.epochs; ++number) {
        const float done = static_cast<float>(number) / static_cast<float>(options.epochs);
        checkpoint(done);
        if (options.preview && number % epochsPerPreview == 0)
            options.preview(layout.leftCols(start.cols()));
        const Epoch epoch{.layout = &layout, .curve = curve, .number = static_cast<float>(number), .rate = 1 - done};
        const std::uint64_t seed = Random(options.seed, number).bits();
        workers.forBlocks(rowCount(layout), 256, [&](int begin, int end) {
            for (int i = begin; i < end; ++i)
                next.row(i) = moved(i, graph[i], epoch, Random(seed, i));
        });
        layout.swap(next);
    }
    return centred(layout.leftCols(start.cols()));
}

RowMatrix umap(const RowMatrix& points, const UmapOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    if (points.rows() < 2)
        return RowMatrix::Zero(points.rows(), 2);
    const Neighbours neighbours = nearestNeighbours(points, {.count = options.neighbours - 1, .seed = options.seed},
                                                    workers, partOf(checkpoint, 0, 0.18));
    return umap(fuzzyGraph(neighbours, workers, partOf(checkpoint, 0.18, 0.2)), principalScores(points, 2), options,
                workers, partOf(checkpoint, 0.2, 1));
}

} // namespace tissuary
