#include "core/methods/celligner/Metrics.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Graph.h"
#include "core/numerics/embedding/Neighbours.h"
#include "core/numerics/embedding/Pca.h"
#include <numeric>

namespace tissuary::celligner {
namespace {

using Members = std::vector<std::vector<int>>;

/// NaN for none.
double meanOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values.empty() ? NAN : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

Eigen::ArrayXXf crossed(const std::vector<int>& first, const std::vector<int>& second)
{
    Eigen::ArrayXXf counts = Eigen::ArrayXXf::Zero(std::ranges::max(first) + 1, std::ranges::max(second) + 1);
    for (std::size_t i = 0; i < first.size(); ++i)
        ++counts(first[i], second[i]);
    return counts;
}

/// The labels that are in the fewest data sets, unless that is all of them.
std::vector<int> isolatedLabels(const std::vector<int>& labels, const std::vector<int>& cohorts)
{
    const Eigen::ArrayXXf counts = crossed(labels, cohorts);
    const Eigen::ArrayXf reach = counts.sign().rowwise().sum();
    std::vector<int> isolated = indices(static_cast<int>(reach.size()));
    std::erase_if(isolated, [&](int label) {
        return reach[label] > reach.minCoeff() || reach[label] == static_cast<float>(counts.cols());
    });
    return isolated;
}

struct Agreement {
    double information = 0;
    double rand = 0;
    Eigen::ArrayXf bestF; ///< Of any cluster, for each label.
};

Agreement bestClustering(const Graph& graph, const std::vector<int>& labels, std::uint64_t seed)
{
    Agreement best{.information = -1, .bestF = Eigen::ArrayXf::Zero(std::ranges::max(labels) + 1)};
    for (int step = 1; step <= 10; ++step) {
        const std::vector<int> clusters = leiden(graph, 0.2 * step, seed);
        const Eigen::ArrayXXf counts = crossed(labels, clusters);
        const Eigen::ArrayXf ofLabels = counts.rowwise().sum();
        const Eigen::ArrayXf ofClusters = counts.colwise().sum();
        const double apart = entropyOf(ofLabels) + entropyOf(ofClusters);
        if (const double information = 2 * (apart - entropyOf(counts.reshaped())) / std::max(apart, 1e-12);
            information > best.information) {
            best.information = information;
            best.rand = adjustedRandIndex(labels, clusters);
        }
        for (int cluster = 0; cluster < counts.cols(); ++cluster)
            best.bestF = best.bestF.max(2 * counts.col(cluster) / (ofLabels + ofClusters[cluster]));
    }
    return best;
}

double batchSilhouette(const RowMatrix& points, const Members& byLabel, const std::vector<int>& cohorts)
{
    std::vector<double> scores;
    for (const std::vector<int>& members : byLabel) {
        std::vector<int> own(members.size());
        std::ranges::transform(members, own.begin(), [&cohorts](int row) { return cohorts[row]; });
        own = byFallingSize(own);
        if (const int count = std::ranges::max(own) + 1; count > 1 && count < std::ssize(own))
            scores.push_back(1 - silhouettes(rowsOf(points, members), own).cwiseAbs().mean());
    }
    return meanOf(scores);
}

/// The share of the variance of the first 50 principal components that the data sets explain.
double varianceByCohort(const RowMatrix& points, const std::vector<int>& cohorts)
{
    const RowMatrix scores = principalScores(points, 50);
    double between = 0;
    for (const std::vector<int>& members : membersOf(cohorts, std::ranges::max(cohorts) + 1))
        between += static_cast<double>(members.size()) * columnMeans(rowsOf(scores, members)).squaredNorm();
    return between / scores.squaredNorm();
}

double connectivity(const Graph& graph, const Members& byLabel, const std::vector<int>& labels)
{
    std::vector<bool> reached(labels.size());
    const auto flood = [&](int start) {
        std::vector<int> found{start};
        reached[start] = true;
        for (std::size_t next = 0; next < found.size(); ++next) {
            for (const Link& link : graph[found[next]]) {
                if (labels[link.to] == labels[start] && !reached[link.to])
                    reached[found.emplace_back(link.to)] = true;
            }
        }
        return found.size();
    };
    std::vector<double> shares;
    for (const std::vector<int>& members : byLabel) {
        std::size_t most = 0;
        for (const int row : members)
            most = std::max(most, reached[row] ? 0 : flood(row));
        shares.push_back(static_cast<double>(most) / static_cast<double>(members.size()));
    }
    return meanOf(shares);
}

/// Weights that fall with distance just so fast that they have the entropy of a third as many equal ones.
Eigen::ArrayXf lisiWeights(const Eigen::ArrayXf& distances)
{
    const Eigen::ArrayXf beyond = (distances - distances[0]) / std::max(distances.maxCoeff() - distances[0], 1e-12F);
    Eigen::ArrayXf weights;
    float low = -5;
    float high = 10;
    for (int step = 0; step < 16; ++step) {
        const float middle = (low + high) / 2;
        weights = (-std::exp(middle) * beyond).max(-40).exp();
        const float entropy = std::log(weights.sum()) + (std::exp(middle) * (weights * beyond).sum() / weights.sum());
        (entropy > std::log(static_cast<float>(weights.size()) / 3) ? low : high) = middle;
    }
    return weights / weights.sum();
}

double integrationLisi(const Neighbours& near, const std::vector<int>& cohorts)
{
    Eigen::ArrayXf shares(std::ranges::max(cohorts) + 1);
    std::vector<double> indexes;
    for (int row = 0; row < near.points.rows(); ++row) {
        const Eigen::ArrayXf weights = lisiWeights(near.distances.row(row));
        shares.setZero();
        for (int j = 0; j < weights.size(); ++j)
            shares[cohorts[near.points(row, j)]] += weights[j];
        indexes.push_back(1 / shares.square().sum());
    }
    return (median(indexes) - 1) / static_cast<double>(shares.size() - 1);
}

/// How many of the 30 nearest are of another data set, over how many would be by chance.
double mixing(const Neighbours& near, const std::vector<int>& cohorts)
{
    const int count = std::min(30, columnCount(near.distances));
    const auto size = static_cast<double>(cohorts.size());
    const Eigen::ArrayXf sizes = crossed(cohorts, cohorts).rowwise().sum();
    double foreign = 0;
    double expected = 0;
    for (int row = 0; row < near.points.rows(); ++row) {
        for (int j = 0; j < count; ++j)
            foreign += cohorts[near.points(row, j)] != cohorts[row] ? 1 : 0;
        expected += count * (size - sizes[cohorts[row]]) / (size - 1);
    }
    return foreign / expected;
}

} // namespace

QStringList metricNames()
{
    return {"NMI",
            "ARI",
            "label ASW",
            "isolated label F1",
            "isolated label ASW",
            "batch ASW",
            "PCR",
            "graph connectivity",
            "iLISI",
            "overall",
            "mixing"};
}

Eigen::VectorXf metricsOf(const RowMatrix& points, const RowMatrix& before, const std::vector<int>& cohorts,
                          const std::vector<int>& labels, std::uint64_t seed, Workers& workers)
{
    const std::vector<int> codes = byFallingSize(labels);
    const std::vector<int> batches = byFallingSize(cohorts);
    const Members byLabel = membersOf(codes, std::ranges::max(codes) + 1);
    const Neighbours near = nearestNeighbours(points, {.count = 90}, workers);
    const Eigen::Index linked = std::min<Eigen::Index>(14, near.points.cols());
    const Graph graph =
        fuzzyGraph({.points = near.points.leftCols(linked), .distances = near.distances.leftCols(linked)}, workers);
    Agreement agreement;
    Eigen::VectorXf widths;
    workers.together({[&] { agreement = bestClustering(graph, codes, seed); },
                      [&] { widths = (silhouettes(points, codes).array() + 1) / 2; }});
    std::vector<double> isolatedF;
    std::vector<double> isolatedWidths;
    for (const int label : isolatedLabels(codes, batches)) {
        isolatedF.push_back(agreement.bestF[label]);
        isolatedWidths.push_back(widths(byLabel[label]).mean());
    }
    std::vector<double> all{agreement.information,
                            agreement.rand,
                            widths.mean(),
                            meanOf(isolatedF),
                            meanOf(isolatedWidths),
                            batchSilhouette(points, byLabel, batches),
                            std::fmax(0, 1 - (varianceByCohort(points, batches) / varianceByCohort(before, batches))),
                            connectivity(graph, byLabel, codes),
                            integrationLisi(near, batches)};
    all.push_back((0.6 * meanOf({all.begin(), all.begin() + 5})) + (0.4 * meanOf({all.begin() + 5, all.end()})));
    all.push_back(mixing(near, batches));
    return Eigen::Map<const Eigen::VectorXd>(all.data(), std::ssize(all)).cast<float>();
}

} // namespace tissuary::celligner
