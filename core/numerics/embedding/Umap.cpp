#include "core/numerics/embedding/Umap.h"

#include "core/numerics/PointKernels.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include "core/numerics/embedding/Pca.h"
#include <algorithm>
#include <span>

namespace tissuary {
namespace {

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

constexpr float longestStep = 4;

/// The axes that a layout lacks are zero.
using Point = Eigen::Array<float, 1, 4>;

/// The step toward a neighbour at `offset` from the point.
Point attraction(const Point& offset, Curve curve)
{
    const float square = offset.square().sum() + 1e-12F;
    const float power = curve.a * std::pow(square, curve.b);
    return (2 * curve.b * power / (square * (1 + power)) * offset).min(longestStep).max(-longestStep);
}

/// The mean step away from four negative samples at `offsets` from the point, computed side by side.
Point repulsion(const Eigen::Array44f& offsets, Curve curve)
{
    const Eigen::Array4f square = offsets.square().rowwise().sum() + 1e-3F;
    const Eigen::Array4f strength = -2 * curve.b / (square * (1 + curve.a * (curve.b * square.log()).exp()));
    return (offsets.colwise() * strength).min(longestStep).max(-longestStep).colwise().mean();
}

using kernels::laneCount;

struct Epoch {
    const RowMatrix* layout = nullptr; ///< A Point in each row.
    RowMatrix negatives;               ///< For a Mover: some points at random, with a row for each axis.
    Curve curve;
    float number = 0;
    float rate = 0;
};

/// A point moves itself alone, against where the others stood when the epoch began, so points can move in parallel.
Point moved(int point, const std::vector<Link>& links, const Epoch& epoch, Random random)
{
    // The pull counts twice, as the link's other end does not move this point.
    constexpr float pulls = 2;
    constexpr float negativeSampleRate = 5;
    const auto placeOf = [data = epoch.layout->data()](int row) { return Eigen::Map<const Point>(data + (4 * row)); };
    Point at = placeOf(point);
    for (const Link& link : links) {
        // A link takes its turn in a share of the epochs equal to its weight.
        if (static_cast<int>((epoch.number + 1) * link.weight) == static_cast<int>(epoch.number * link.weight))
            continue;
        Eigen::Array44f negatives;
        for (int i = 0; i < negatives.rows(); ++i) {
            const int drawn = random.below(rowCount(*epoch.layout) - 1);
            negatives.row(i) = placeOf(drawn < point ? drawn : drawn + 1) - at;
        }
        at += epoch.rate * (pulls * attraction(placeOf(link.to) - at, epoch.curve) +
                            negativeSampleRate * repulsion(negatives, epoch.curve));
    }
    return at;
}

/// Few enough to stay in the processor's cache, with none more often than another. The first come again at the end, so
/// that each lane meets them all. It shuffles `pool`.
std::vector<int> negativeSamplesFrom(std::vector<int>& pool, Random& random)
{
    const int count = std::min(static_cast<int>(pool.size()), 16384);
    for (int place = 0; place < count; ++place)
        std::swap(pool[place], pool[place + random.below(static_cast<int>(pool.size()) - place)]);
    std::vector<int> negatives(count + laneCount);
    for (int place = 0; place < count + laneCount; ++place)
        negatives[place] = pool[place % count];
    return negatives;
}

constexpr int pointsPerTask = 256;

/// The points in the order in which they move, with their links in one array, which is read from start to end.
struct Queue {
    /// Within a task, points are ordered by the weight of their links, so that those that move together take about as
    /// many steps.
    explicit Queue(const Graph& graph)
    {
        Eigen::VectorXf weights = Eigen::VectorXf::Zero(std::ssize(graph));
        std::size_t count = 0;
        for (int point = 0; point < weights.size(); ++point) {
            for (const Link& link : graph[point])
                weights[point] += link.weight;
            count += graph[point].size();
        }
        links.reserve(count);
        for (int first = 0; first < weights.size(); first += pointsPerTask) {
            const auto own = weights.segment(first, std::min<Eigen::Index>(pointsPerTask, weights.size() - first));
            for (const int place : largest(own, pointsPerTask)) {
                points.push_back(first + place);
                links.insert(links.end(), graph[first + place].begin(), graph[first + place].end());
                starts.push_back(links.size());
            }
        }
    }

    std::vector<int> points;
    std::vector<Link> links;
    std::vector<std::size_t> starts{0};
};

/// Takes the steps of `moved` for eight points at once. It is several times faster, but its negative samples come from
/// a pool and its powers are rough, so it serves for large maps only.
class Mover {
public:
    Mover(const Queue& queue, const Epoch& epoch, Random random) : m_queue(queue), m_epoch(epoch), m_random(random) {}

    /// Those at these places of the queue, which are at most eight.
    void move(int first, int count, RowMatrix& next)
    {
        const auto points = std::span(m_queue.points).subspan(first, count);
        kernels::LanePoints at{};
        m_steps.clear();
        for (std::size_t lane = 0; lane < points.size(); ++lane) {
            copy(points[lane], lane, at);
            addSteps({m_queue.links.data() + m_queue.starts[first + lane],
                      m_queue.links.data() + m_queue.starts[first + lane + 1]},
                     lane);
        }
        for (kernels::UmapStep& step : m_steps) {
            for (const float*& negatives : step.negatives)
                negatives = m_epoch.negatives.data() + m_random.below(columnCount(m_epoch.negatives) - laneCount);
        }
        kernels::takeUmapSteps(at, m_steps, m_epoch.negatives.cols(), m_epoch.curve.a, m_epoch.curve.b);
        for (std::size_t lane = 0; lane < points.size(); ++lane) {
            for (int axis = 0; axis < 3; ++axis)
                next(points[lane], axis) = at[axis][lane];
        }
    }

private:
    void copy(int point, std::size_t lane, kernels::LanePoints& to) const
    {
        for (int axis = 0; axis < 3; ++axis)
            to[axis][lane] = (*m_epoch.layout)(point, axis);
    }

    void addSteps(std::span<const Link> links, std::size_t lane)
    {
        m_due.resize(std::max(m_due.size(), links.size()));
        std::size_t count = 0;
        // A link takes its turn in a share of the epochs equal to its weight.
        for (const Link& link : links) {
            m_due[count] = link.to;
            count +=
                static_cast<int>((m_epoch.number + 1) * link.weight) != static_cast<int>(m_epoch.number * link.weight)
                    ? 1
                    : 0;
        }
        m_steps.resize(std::max(m_steps.size(), count));
        for (std::size_t step = 0; step < count; ++step) {
            copy(m_due[step], lane, m_steps[step].neighbours);
            m_steps[step].rates[lane] = m_epoch.rate;
        }
    }

    const Queue& m_queue;
    const Epoch& m_epoch;
    Random m_random;
    std::vector<int> m_due;
    std::vector<kernels::UmapStep> m_steps;
};

} // namespace

RowMatrix umap(const Graph& graph, const RowMatrix& start, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint)
{
    constexpr int epochsPerPreview = 5;
    const bool exact = start.rows() <= 10000;
    if (start.rows() < 2)
        return RowMatrix::Zero(start.rows(), start.cols());
    const Curve curve = fitCurve(options.minimumDistance);
    Random random(options.seed);
    RowMatrix layout = RowMatrix::Zero(start.rows(), Point::SizeAtCompileTime);
    layout.leftCols(start.cols()) = start * (10 / std::max(start.cwiseAbs().maxCoeff(), 1e-12F)) +
                                    1e-3F * randomNormal(start.rows(), start.cols(), random);
    RowMatrix next = layout;
    const Queue queue(graph);
    std::vector<int> pool = indices(rowCount(layout));
    for (int number = 0; number < options.epochs; ++number) {
        const float done = static_cast<float>(number) / static_cast<float>(options.epochs);
        checkpoint(done);
        if (options.preview && number % epochsPerPreview == 0)
            options.preview(layout.leftCols(start.cols()));
        const Epoch epoch{.layout = &layout,
                          .negatives = exact ? RowMatrix()
                                             : RowMatrix(rowsOf(layout, negativeSamplesFrom(pool, random)).transpose()),
                          .curve = curve,
                          .number = static_cast<float>(number),
                          .rate = 1 - done};
        const std::uint64_t seed = exact ? Random(options.seed, number).bits() : random.bits();
        workers.forBlocks(rowCount(layout), pointsPerTask, [&](int begin, int end) {
            if (exact) {
                for (int i = begin; i < end; ++i)
                    next.row(i) = moved(i, graph[i], epoch, Random(seed, i));
                return;
            }
            Mover mover(queue, epoch, Random(seed, begin));
            for (int first = begin; first < end; first += laneCount)
                mover.move(first, std::min(laneCount, end - first), next);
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
    return umap(points, neighbours, options, workers, partOf(checkpoint, 0.18, 1));
}

RowMatrix umap(const RowMatrix& points, const Neighbours& nearest, const UmapOptions& options, Workers& workers,
               const Checkpoint& checkpoint)
{
    const Eigen::Index count = std::min<Eigen::Index>(options.neighbours - 1, nearest.points.cols());
    const Graph graph =
        fuzzyGraph({.points = nearest.points.leftCols(count), .distances = nearest.distances.leftCols(count)}, workers,
                   partOf(checkpoint, 0, 0.03));
    return umap(graph, principalScores(points, 2), options, workers, partOf(checkpoint, 0.03, 1));
}

} // namespace tissuary
