#include "core/numerics/embedding/Clustering.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary {
namespace {

/// Both methods give a point to the cluster with the highest linear score.
struct Partition {
    RowMatrix slopes; ///< A row for each cluster.
    Eigen::RowVectorXf intercepts;
    double quality = 0; ///< Higher is better.

    RowMatrix scores(const RowMatrix& points) const
    {
        return product(points, slopes, Transpose::Right).rowwise() + intercepts;
    }
};

std::vector<int> bestColumns(const RowMatrix& scores)
{
    std::vector<int> best(scores.rows());
    for (int i = 0; i < scores.rows(); ++i)
        scores.row(i).maxCoeff(&best[i]);
    return best;
}

RowMatrix indicators(const std::vector<int>& clusters, Eigen::Index count)
{
    RowMatrix weights = RowMatrix::Zero(std::ssize(clusters), count);
    for (int i = 0; i < weights.rows(); ++i)
        weights(i, clusters[i]) = 1;
    return weights;
}

/// k-means++: each centre is drawn in proportion to the squared distance from those before it.
RowMatrix spreadCentres(const RowMatrix& points, int count, Random& random)
{
    std::vector<int> picks{random.below(rowCount(points))};
    Eigen::VectorXf squares = Eigen::VectorXf::Constant(points.rows(), std::numeric_limits<float>::max());
    while (std::ssize(picks) < count) {
        squares = squares.cwiseMin((points.rowwise() - points.row(picks.back())).rowwise().squaredNorm());
        if (squares.maxCoeff() <= 0)
            break;
        double left = random.uniform() * squares.cast<double>().sum();
        int pick = 0;
        for (; pick + 1 < points.rows() && left >= squares[pick]; ++pick)
            left -= squares[pick];
        picks.push_back(pick);
    }
    return rowsOf(points, picks);
}

Partition fitKMeans(const RowMatrix& points, const ClusterOptions& options, Random& random)
{
    Partition partition{.slopes = spreadCentres(points, options.clusters, random), .intercepts = {}};
    RowMatrix& centres = partition.slopes;
    std::vector<int> clusters;
    for (int step = 0;; ++step) {
        partition.intercepts = -0.5F * centres.rowwise().squaredNorm();
        const RowMatrix scores = partition.scores(points);
        partition.quality = scores.rowwise().maxCoeff().cast<double>().sum();
        std::vector<int> nearest = bestColumns(scores);
        if (nearest == clusters || step == options.steps)
            return partition;
        clusters = std::move(nearest);
        const RowMatrix weights = indicators(clusters, centres.rows());
        const RowMatrix sums = product(weights, points, Transpose::Left);
        for (int k = 0; k < centres.rows(); ++k) {
            if (const float size = weights.col(k).sum(); size > 0)
                centres.row(k) = sums.row(k) / size;
        }
    }
}

/// The M-step. `moments` is the mean of x x' over the points. `quality` gets the part of the mean log likelihood
/// that all clusters share.
Partition mixtureOf(const RowMatrix& points, const Eigen::MatrixXd& moments, const RowMatrix& weights)
{
    const Eigen::VectorXf shares = columnMeans(weights).array() + 1e-9F;
    const RowMatrix weightedMeans = product(weights, points, Transpose::Left) / points.rows();
    const RowMatrix means = weightedMeans.array().colwise() / shares.array();
    Eigen::MatrixXd covariance = moments - product(means, weightedMeans, Transpose::Left).cast<double>();
    covariance.diagonal().array() += (0.03 * moments.diagonal().mean()) + (1e-5 * moments.trace()) + 1e-20;

    const PositiveSolution precision =
        solvePositive(covariance, Eigen::MatrixXd::Identity(moments.rows(), moments.cols()));
    const RowMatrix slopes = product(means, RowMatrix(precision.x.cast<float>()));
    return {.slopes = slopes,
            .intercepts = shares.array().log() - 0.5F * slopes.cwiseProduct(means).rowwise().sum().array(),
            .quality = -0.5 * (precision.logDeterminant + precision.x.cwiseProduct(moments).sum())};
}

Partition fitMixture(const RowMatrix& points, const ClusterOptions& options, Random& random)
{
    Partition partition = fitKMeans(points, {.clusters = options.clusters, .steps = options.steps / 3}, random);
    RowMatrix weights = indicators(bestColumns(partition.scores(points)), partition.slopes.rows());
    const Eigen::MatrixXd moments = product(points, points, Transpose::Left).cast<double>() / points.rows();
    for (int step = 0; step < options.steps; ++step) {
        partition = mixtureOf(points, moments, weights);
        weights = partition.scores(points);
        const Eigen::VectorXf highest = weights.rowwise().maxCoeff();
        weights.colwise() -= highest;
        weights = weights.array().max(-30).exp();
        partition.quality += (highest.array() + weights.rowwise().sum().array().log()).cast<double>().mean();
        normaliseRows(weights);
    }
    return partition;
}

std::vector<int> bestOfStarts(const RowMatrix& points, const ClusterOptions& options, Workers& workers,
                              Partition (*fit)(const RowMatrix&, const ClusterOptions&, Random&))
{
    if (points.rows() == 0)
        return {};
    const RowMatrix all = centred(points);
    const RowMatrix fitted = rowsOf(all, Random(options.seed).sample(indices(rowCount(all)), options.mostFittedPoints));
    std::vector<Partition> tries(options.starts);
    workers.forEach(options.starts, [&](int start) {
        Random random(options.seed, start + 1);
        tries[start] = fit(fitted, options, random);
    });
    const Partition& best = *std::ranges::max_element(tries, {}, &Partition::quality);
    return byFallingSize(bestColumns(best.scores(all)));
}

} // namespace

std::vector<int> kMeans(const RowMatrix& points, const ClusterOptions& options, Workers& workers)
{
    return bestOfStarts(points, options, workers, fitKMeans);
}

std::vector<int> gaussianMixture(const RowMatrix& points, const ClusterOptions& options, Workers& workers)
{
    return bestOfStarts(points, options, workers, fitMixture);
}

Eigen::VectorXf silhouettes(const RowMatrix& points, const std::vector<int>& clusters)
{
    Eigen::VectorXf widths = Eigen::VectorXf::Zero(points.rows());
    if (clusters.empty())
        return widths;
    const RowMatrix members = indicators(clusters, std::ranges::max(clusters) + 1);
    const Eigen::RowVectorXf sizes = members.colwise().sum();
    constexpr float far = std::numeric_limits<float>::max();
    for (int i = 0; i < points.rows(); ++i) {
        Eigen::RowVectorXf distances = Eigen::RowVectorXf::Zero(sizes.size());
        for (int j = 0; j < points.rows(); ++j)
            distances[clusters[j]] += (points.row(i) - points.row(j)).norm();
        const int own = clusters[i];
        float next = far;
        for (int k = 0; k < sizes.size(); ++k) {
            if (k != own && sizes[k] > 0)
                next = std::min(next, distances[k] / sizes[k]);
        }
        if (sizes[own] > 1 && next > 0 && next < far) {
            const float within = distances[own] / (sizes[own] - 1);
            widths[i] = (next - within) / std::max(next, within);
        }
    }
    return widths;
}

} // namespace tissuary
