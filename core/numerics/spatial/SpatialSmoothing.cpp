#include "core/numerics/spatial/SpatialSmoothing.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <array>

namespace tissuary {
namespace {

constexpr int adjacentCount = 6;
/// Differences are measured in this many leading columns.
constexpr int comparedColumns = 10;

/// `weights` is laid out as `nearest`. A row with no weight at all becomes zero.
RowMatrix weightedMeans(const RowMatrix& values, const Neighbours& nearest, const RowMatrix& weights, Workers& workers)
{
    RowMatrix means = RowMatrix::Zero(weights.rows(), values.cols());
    workers.forBlocks(rowCount(weights), 512, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            for (int j = 0; j < weights.cols(); ++j)
                means.row(i) += weights(i, j) * values.row(nearest.points(i, j));
            means.row(i) /= std::max(weights.row(i).sum(), 1e-30F);
        }
    });
    return means;
}

} // namespace

SparseRows neighbourAverager(const std::vector<PlacedRows>& planes, int rowCount, Workers& workers)
{
    std::vector<std::vector<int>> links(rowCount);
    for (const PlacedRows& plane : planes) {
        const Neighbours nearest = nearestInPlane(plane.points, plane.points, adjacentCount + 1, workers);
        for (int i = 0; i < nearest.points.rows(); ++i) {
            for (const int other : nearest.points.row(i)) {
                if (other != i) {
                    links[plane.rows[i]].push_back(plane.rows[other]);
                    links[plane.rows[other]].push_back(plane.rows[i]);
                }
            }
        }
    }
    SparseRows::Pattern pattern{.columnCount = rowCount, .offsets = {0}, .columns = {}};
    std::vector<float> weights;
    for (std::vector<int>& row : links) {
        std::ranges::sort(row);
        for (std::size_t link = 0; link < row.size(); ++link) {
            if (link == 0 || row[link] != row[link - 1]) {
                pattern.columns.push_back(row[link]);
                weights.push_back(0);
            }
            weights.back() += 0.5F / adjacentCount;
        }
        pattern.offsets.push_back(std::ssize(weights));
    }
    return {std::move(pattern), std::move(weights)};
}

RowMatrix spatialComponents(const Operand& matrix, const SparseRows& averager, const PcaOptions& options,
                            Workers& workers, const Checkpoint& checkpoint)
{
    // With a little of each row itself, axes along which neighbours agree come before those along which they differ.
    const auto blurred = [&](const RowMatrix& values) -> RowMatrix {
        return averager.times(values, workers) + (0.15F * values);
    };
    const Operand smooth{
        .rows = matrix.rows,
        .columns = matrix.columns,
        .times = [&](const RowMatrix& axes) { return blurred(matrix.times(axes)); },
        .transposedTimes = [&](const RowMatrix& rows) { return matrix.transposedTimes(blurred(rows)); }};
    PcaOptions wider = options;
    wider.components += options.components / 3;
    const RowMatrix scores = matrix.times(truncatedSvd(smooth, wider, checkpoint).axes);
    const SymmetricEigen eigen =
        symmetricEigen(product(scores, averager.times(scores, workers), Transpose::Left).cast<double>());
    return product(scores,
                   RowMatrix(eigen.vectors.leftCols(std::min(options.components, columnCount(scores))).cast<float>()));
}

bool hasSpatialPattern(const RowMatrix& values, const SparseRows& averager, Workers& workers)
{
    constexpr float standardErrors = 5;
    double squares = 0;
    averager.forEachEntry([&squares](int /*row*/, int /*column*/, double weight) { squares += weight * weight; });
    // Clipped, so that two odd spots that happen to touch are no pattern.
    const RowMatrix scores = standardised(standardised(values).cwiseMin(3).cwiseMax(-3));
    const float agreement = scores.cwiseProduct(averager.times(scores, workers)).colwise().sum().maxCoeff();
    return agreement > standardErrors * std::sqrt(2 * squares);
}

int bestNeighbourCount(const RowMatrix& values, const std::vector<PlacedRows>& planes, Workers& workers)
{
    constexpr std::array counts{4, 6, 8, 12, 18, 27, 40, 60, 90, 135, 200};
    constexpr double mostTested = 3000;
    constexpr double tolerance = 1.05;
    const RowMatrix leading = values.leftCols(std::min(comparedColumns, columnCount(values)));
    std::array<double, counts.size()> errors{};
    std::size_t largestPlane = 0;
    for (const PlacedRows& plane : planes) {
        largestPlane = std::max(largestPlane, plane.rows.size());
        const std::vector<int> tested =
            Random(1).sample(indices(static_cast<int>(plane.rows.size())),
                             static_cast<int>(std::ceil(mostTested * plane.rows.size() / rowCount(values))));
        const Neighbours nearest =
            nearestInPlane(plane.points(tested, Eigen::indexing::all), plane.points, counts.back() + 1, workers);
        for (int i = 0; i < nearest.points.rows(); ++i) {
            Eigen::RowVectorXf sum = Eigen::RowVectorXf::Zero(leading.cols());
            int added = 0;
            int next = 0;
            for (std::size_t step = 0; step < counts.size(); ++step) {
                for (; added < counts[step] && next < nearest.points.cols(); ++next) {
                    if (nearest.points(i, next) != tested[i]) {
                        sum += leading.row(plane.rows[nearest.points(i, next)]);
                        ++added;
                    }
                }
                errors[step] += (leading.row(plane.rows[tested[i]]) - sum / std::max(added, 1)).squaredNorm();
            }
        }
    }
    int best = counts.front();
    for (std::size_t step = 0; step < counts.size(); ++step) {
        // A kernel that spans much of a section would flatten it.
        if (errors[step] <= tolerance * std::ranges::min(errors) && 10U * counts[step] <= largestPlane)
            best = counts[step];
    }
    return best;
}

RowMatrix smoothedWithinBorders(const RowMatrix& values, const Eigen::VectorXf& weights, const PlanePoints& points,
                                int neighbours, Workers& workers)
{
    // A neighbour counts 1/e as much if it differs this many times as much as the median one, in squares.
    constexpr float tolerance = 3;
    const Neighbours nearest = nearestInPlane(points, points, (3 * neighbours) + 1, workers);
    const RowMatrix squares = nearest.distances.cwiseAbs2();
    const Eigen::ArrayXf reach =
        squares.leftCols(std::min(neighbours + 1, columnCount(squares))).rowwise().sum().array() / neighbours;
    RowMatrix kernel = (-0.75F * (squares.array().colwise() / reach.max(1e-12F))).max(-20).exp();
    for (int i = 0; i < kernel.rows(); ++i)
        kernel.row(i).array() *= weights(nearest.points.row(i)).transpose().array();
    RowMatrix means = weightedMeans(values, nearest, kernel, workers);
    RowMatrix differences(kernel.rows(), kernel.cols());
    for (int pass = 0; pass < 2; ++pass) {
        const RowMatrix leading = means.leftCols(std::min(comparedColumns, columnCount(means)));
        workers.forBlocks(rowCount(kernel), 512, [&](int begin, int end) {
            for (int i = begin; i < end; ++i) {
                for (int j = 0; j < kernel.cols(); ++j)
                    differences(i, j) = (leading.row(i) - leading.row(nearest.points(i, j))).squaredNorm();
            }
        });
        const RowMatrix some = rowsOf(differences, Random(1).sample(indices(rowCount(kernel)), 500));
        const auto usual = static_cast<float>(median({some.data(), some.data() + some.size()}));
        const float scale = std::max(tolerance * usual, 1e-12F);
        means = weightedMeans(values, nearest, kernel.array() * (-differences.array() / scale).max(-20).exp(), workers);
    }
    return means;
}

} // namespace tissuary
