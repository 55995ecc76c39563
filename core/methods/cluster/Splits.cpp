#include "core/methods/cluster/Splits.h"

#include "core/expression/LogScale.h"
#include "core/expression/Moments.h"
#include "core/numerics/Statistics.h"
#include <map>

namespace tissuary::cluster {
namespace {

constexpr int mostCellsOfSide = 200;
constexpr int mostGenes = 200;
/// Clusters that were cut from noise still agree a little with the genes that cut them, so this is above the usual.
constexpr double leastZ = 4;

/// The genes that differ most between two groups of rows, dealt in turn into two columns of weights.
RowMatrix directionOf(const std::vector<SparseRow>& rows, const std::array<std::vector<int>, 2>& sides,
                      int featureCount)
{
    std::array<Moments, 2> moments;
    for (const int side : {0, 1}) {
        moments[side] = {static_cast<double>(sides[side].size()),
                         Eigen::ArrayXXd::Zero(Moments::sumCount, featureCount)};
        for (const int row : sides[side]) {
            for (std::size_t at = 0; at < rows[row].values.size(); ++at)
                Moments::add(moments[side].sums, rows[row].features[at], rows[row].values[at]);
        }
    }
    const Eigen::ArrayXd variances = ((moments[0].variances() + moments[1].variances()) / 2) + 0.05;
    const Eigen::ArrayXd differences = moments[0].means() - moments[1].means();
    RowMatrix weights = RowMatrix::Zero(featureCount, 2);
    for (int rank = 0; const int gene : largest((differences.square() / variances).cast<float>(), mostGenes))
        weights(gene, rank++ % 2) = static_cast<float>(differences[gene] / variances[gene]);
    return weights;
}

/// The direction between the clusters is learned on half of the cells, and the others are placed along it twice, by
/// different genes. In noise, those two places have nothing to do with each other.
Neighbour tested(const Clustered& data, const LogScale& scale, const std::vector<int>& first,
                 const std::vector<int>& second)
{
    std::vector<SparseRow> rows;
    std::vector<double> depths;
    std::array<std::array<std::vector<int>, 2>, 2> folds;
    Random random(data.seed);
    for (const int side : {0, 1}) {
        for (const int place : random.sample(side == 0 ? first : second, mostCellsOfSide)) {
            folds[rows.size() % 2][side].push_back(static_cast<int>(rows.size()));
            data.dataset.matrix->readRow(data.cells[place], rows.emplace_back());
            scale.apply(rows.back());
            depths.push_back(std::log1p(std::abs(data.dataset.matrix->totals()[data.cells[place]])));
        }
    }
    double sum = 0;
    for (const int fold : {0, 1}) {
        const RowMatrix weights = directionOf(rows, folds[1 - fold], data.dataset.features.size());
        std::vector<int> held = folds[fold][0];
        held.insert(held.end(), folds[fold][1].begin(), folds[fold][1].end());
        Eigen::MatrixXf places = Eigen::MatrixXf::Zero(std::ssize(held), 2);
        Eigen::VectorXf depth(held.size());
        for (int at = 0; at < places.rows(); ++at) {
            const SparseRow& row = rows[held[at]];
            for (std::size_t entry = 0; entry < row.values.size(); ++entry)
                places.row(at) += row.values[entry] * weights.row(row.features[entry]);
            depth[at] = static_cast<float>(depths[held[at]]);
        }
        // Depth moves all genes at once. It is taken out as it acts within each cluster, as types differ in it too.
        Eigen::VectorXf within = depth;
        const auto inFirst = std::ssize(folds[fold][0]);
        for (auto side : {within.head(inFirst), within.tail(within.size() - inFirst)})
            side.array() -= side.sum() / std::max(1.0F, static_cast<float>(side.size()));
        places -= depth * (within.transpose() * places) / std::max(within.squaredNorm(), 1e-6F);
        sum += correlation(places.col(0), places.col(1)) / 2;
    }
    return {.distinctness = sum,
            .z = std::atanh(std::min(sum, 0.999)) * std::sqrt(std::max(1.0, static_cast<double>(rows.size()) - 6))};
}

/// By the first member and the size of each cluster.
using Known = std::map<std::array<std::size_t, 4>, Neighbour>;

std::vector<Neighbour> neighboursOf(const Clustered& data, const std::vector<std::vector<int>>& members, Known& known,
                                    Workers& workers)
{
    const auto count = static_cast<int>(members.size());
    std::vector<Neighbour> nearest(count);
    if (count < 2)
        return nearest;
    RowMatrix centres(count, data.scores.cols());
    for (int cluster = 0; cluster < count; ++cluster)
        centres.row(cluster) = columnMeans(rowsOf(data.scores, members[cluster]));
    const LogScale scale(data.dataset, data.cells);
    std::vector<std::array<std::size_t, 4>> keys(count);
    workers.forEach(count, [&](int cluster) {
        Eigen::VectorXf distances = (centres.rowwise() - centres.row(cluster)).rowwise().squaredNorm();
        distances[cluster] = HUGE_VALF;
        int other = 0;
        distances.minCoeff(&other);
        const std::vector<int>& first = members[std::min(cluster, other)];
        const std::vector<int>& second = members[std::max(cluster, other)];
        keys[cluster] = {static_cast<std::size_t>(first.front()), first.size(),
                         static_cast<std::size_t>(second.front()), second.size()};
        const auto found = std::as_const(known).find(keys[cluster]);
        nearest[cluster] = found != known.cend() ? found->second : tested(data, scale, first, second);
        nearest[cluster].cluster = other;
    });
    for (int cluster = 0; cluster < count; ++cluster)
        known[keys[cluster]] = nearest[cluster];
    return nearest;
}

} // namespace

std::vector<Neighbour> nearestClusters(const Clustered& data, const std::vector<std::vector<int>>& members,
                                       Workers& workers)
{
    Known known;
    return neighboursOf(data, members, known, workers);
}

std::vector<int> withRealSplits(const Clustered& data, std::vector<int> codes, Workers& workers)
{
    for (Known known; std::ranges::max(codes) > 0;) {
        const std::vector<Neighbour> nearest =
            neighboursOf(data, membersOf(codes, std::ranges::max(codes) + 1), known, workers);
        const auto weakest = std::ranges::min_element(nearest, {}, &Neighbour::z);
        if (weakest->z >= leastZ)
            break;
        std::ranges::replace(codes, static_cast<int>(weakest - nearest.begin()), weakest->cluster);
        codes = byFallingSize(codes);
    }
    return codes;
}

} // namespace tissuary::cluster
