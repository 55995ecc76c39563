#include "core/methods/decipher/Path.h"

#include "core/methods/decipher/Model.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include <array>
#include <utility>

namespace tissuary::decipher {
namespace {

constexpr int fineCount = 400;
constexpr int mostRouted = 2500;
constexpr int coreNeighbours = 20;

/// `count` points at even distances along a line of `corners`.
RowMatrix evenly(const RowMatrix& corners, int count)
{
    std::vector<float> reached{0};
    for (int corner = 1; corner < corners.rows(); ++corner)
        reached.push_back(reached.back() + (corners.row(corner) - corners.row(corner - 1)).norm());
    RowMatrix points(count, corners.cols());
    for (int point = 0, next = 1; point < count; ++point) {
        const float along = reached.back() * static_cast<float>(point) / static_cast<float>(count - 1);
        while (next + 1 < corners.rows() && reached[next] < along)
            ++next;
        const float share = (along - reached[next - 1]) / std::max(reached[next] - reached[next - 1], 1e-12F);
        points.row(point) = corners.row(next - 1) + share * (corners.row(next) - corners.row(next - 1));
    }
    return points;
}

/// Local linear regression of `points` on `times`, which does not pull the ends in.
RowMatrix smoothCurve(const RowMatrix& points, const Eigen::ArrayXf& times, float width)
{
    RowMatrix curve(stepCount, points.cols());
    for (int step = 0; step < stepCount; ++step) {
        const Eigen::ArrayXf offsets = times - Smoother::timeOf(step);
        const Eigen::ArrayXf exponents = (offsets / width).square() / 2;
        Eigen::ArrayXf weights = (exponents.minCoeff() - exponents).max(-20).exp();
        weights /= weights.sum();
        const float mean = (weights * offsets).sum();
        const float variance = (weights * (offsets - mean).square()).sum() + (0.05F * width * width);
        const Eigen::VectorXf shares = weights * (1 - mean * (offsets - mean) / variance);
        curve.row(step) = product(shares, points, Transpose::Left);
    }
    return evenly(curve, stepCount);
}

/// Where points lie beside a curve.
struct Projection {
    Projection(const RowMatrix& points, const RowMatrix& curve, Workers& workers) : isFlat(curve.cols() == mapSize)
    {
        const Neighbours nearest = nearestAmong(points, evenly(curve, fineCount), 1, workers);
        times = nearest.points.col(0).cast<float>() / (fineCount - 1);
        distances = nearest.distances.col(0);
    }

    Eigen::ArrayXf times;
    Eigen::ArrayXf distances;
    bool isFlat; ///< In a plane many points lie almost on the curve, which in more dimensions none does.
};

/// The points within reach of a curve, which is a few times the distance of the `core` points at that time.
std::vector<int> withinReach(const Projection& projection, const std::vector<int>& core)
{
    constexpr float reachInDistances = 3;
    const Eigen::ArrayXf distances = projection.distances(core);
    const Eigen::ArrayXf times = projection.times(core);
    // Where the curve crosses a gap the nearest cells are far, and that must not widen it.
    const auto typical =
        static_cast<float>(quantile({distances.begin(), distances.end()}, projection.isFlat ? 0.6 : 0.3));
    Eigen::ArrayXf reaches(stepCount);
    for (int step = 0; step < stepCount; ++step) {
        const Eigen::ArrayXf weights = (-((times - Smoother::timeOf(step)) / 0.1F).square()).max(-20).exp();
        reaches[step] =
            reachInDistances * std::clamp<float>((weights * distances).sum() / weights.sum(), typical, 1.5F * typical);
    }
    std::vector<int> near = indices(static_cast<int>(projection.times.size()));
    std::erase_if(near, [&](int point) {
        return projection.distances[point] > reaches[Smoother::stepOf(projection.times[point])];
    });
    return near;
}

std::vector<int> pointsAround(const RowMatrix& curve, const RowMatrix& points, Workers& workers)
{
    const Neighbours near = nearestAmong(curve, points, coreNeighbours, workers);
    std::vector<int> around(near.points.data(), near.points.data() + near.points.size());
    std::ranges::sort(around);
    around.erase(std::ranges::unique(around).begin(), around.end());
    return around;
}

/// Gives times to the cells near `curve`, which has the first axes of `space`. `sample` is some of `offered`.
Path timed(const RowMatrix& space, const RowMatrix& curve, const std::vector<int>& offered, const RowMatrix& sample,
           Workers& workers)
{
    RowMatrix points(sample.rows() + std::ssize(offered), curve.cols());
    points << sample, rowsOf(space, offered).leftCols(curve.cols());
    const Projection projection(points, curve, workers);
    Path path{.points = curve, .times = Eigen::VectorXf::Constant(space.rows(), NAN)};
    for (const int point : withinReach(projection, pointsAround(curve, sample, workers))) {
        if (point >= sample.rows())
            path.times[offered[point - sample.rows()]] = projection.times[point];
    }
    return path;
}

} // namespace

std::vector<int> timedIn(const Path& path)
{
    std::vector<int> timed = indices(static_cast<int>(path.times.size()));
    std::erase_if(timed, [&path](int cell) { return std::isnan(path.times[cell]); });
    return timed;
}

RowMatrix jointSpace(const RowMatrix& latent)
{
    RowMatrix space = centred(latent);
    for (auto part : {space.middleCols(0, mapSize), space.middleCols(mapSize, latentSize)})
        part /= std::max(std::sqrt(part.rowwise().squaredNorm().mean()), 1e-9F);
    return space;
}

std::optional<Path> routedPath(const RowMatrix& space, const branches::Route& route, Workers& workers)
{
    const RowMatrix corners = rowsOf(space, route.stops);
    if (centred(corners).norm() <= 1e-6F)
        return std::nullopt;
    const RowMatrix sample = rowsOf(space, Random(1).sample(route.cells, mostRouted));

    // A principal curve: it moves to the middle of the cells around it.
    RowMatrix curve = smoothCurve(evenly(corners, fineCount), Eigen::ArrayXf::LinSpaced(fineCount, 0, 1), 0.06F);
    for (int round = 0; round < 3; ++round) {
        const Projection projection(sample, curve, workers);
        const std::vector<int> around = pointsAround(curve, sample, workers);
        std::vector<int> near = withinReach(projection, around);
        // Cells beyond an end would draw it on, round after round.
        std::erase_if(near, [&](int point) {
            return std::abs(projection.times[point] - 0.5F) == 0.5F && !std::ranges::binary_search(around, point);
        });
        curve = smoothCurve(rowsOf(sample, near), projection.times(near), 0.07F);
    }
    Path path = timed(space, curve, route.cells, sample, workers);
    const Eigen::VectorXf spacings = nearestAmong(corners, sample, 10, workers).distances.rightCols(1);
    const float longestHop =
        (corners.bottomRows(corners.rows() - 1) - corners.topRows(corners.rows() - 1)).rowwise().norm().maxCoeff();
    path.crossesGap = longestHop > 2.5 * median({spacings.begin(), spacings.end()});
    return path;
}

std::optional<Path> drawnPath(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& through,
                              Workers& workers)
{
    const RowMatrix corners = rowsOf(space, through).leftCols(mapSize);
    if (centred(corners).norm() <= 1e-6F)
        return std::nullopt;
    const RowMatrix curve = smoothCurve(evenly(corners, fineCount), Eigen::ArrayXf::LinSpaced(fineCount, 0, 1), 0.04F);
    return timed(space, curve, offered, rowsOf(space, Random(1).sample(offered, mostRouted)).leftCols(mapSize),
                 workers);
}

Eigen::VectorXf matchingTimes(const Path& path, const Path& reference)
{
    constexpr int count = 200;
    const Eigen::Index axes = std::min(path.points.cols(), reference.points.cols());
    const RowMatrix own = evenly(path.points, count).leftCols(axes);
    const RowMatrix other = evenly(reference.points, count).leftCols(axes);
    Eigen::ArrayXXf costs = Eigen::ArrayXXf::Constant(count + 1, count + 1, INFINITY);
    costs(0, 0) = 0;
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j)
            costs(i + 1, j + 1) =
                (own.row(i) - other.row(j)).norm() + std::min({costs(i, j), costs(i, j + 1), costs(i + 1, j)});
    }
    Eigen::VectorXf sums = Eigen::VectorXf::Zero(stepCount);
    Eigen::VectorXf sizes = sums;
    for (int i = count, j = count; i > 0 && j > 0;) {
        const int step = Smoother::stepOf(static_cast<float>(i - 1) / (count - 1));
        sums[step] += static_cast<float>(j - 1) / (count - 1);
        ++sizes[step];
        const float least = std::min({costs(i - 1, j - 1), costs(i - 1, j), costs(i, j - 1)});
        const bool both = costs(i - 1, j - 1) == least;
        const bool onlyOwn = !both && costs(i - 1, j) == least;
        i -= both || onlyOwn ? 1 : 0;
        j -= onlyOwn ? 0 : 1;
    }
    return sums.cwiseQuotient(sizes);
}

} // namespace tissuary::decipher
