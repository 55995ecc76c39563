#include "core/methods/cluster/Doubts.h"

#include "core/data/Tr.h"
#include "core/methods/cluster/Partition.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::cluster {
namespace {

/// The medians of a cluster.
struct Health {
    double genes = 0;
    double mitochondrial = 0;
    double doubletScore = 0;
};

std::vector<Health> healthOf(const Result& result, const Dataset& dataset, const std::vector<std::vector<int>>& members)
{
    std::vector<bool> isMitochondrial;
    for (const QString& symbol : dataset.features.symbols())
        isMitochondrial.push_back(symbol.startsWith(u"MT-", Qt::CaseInsensitive));
    const Piece* doublets = result.find("doublets");
    std::vector<Health> health;
    SparseRow row;
    for (const std::vector<int>& all : members) {
        std::array<std::vector<double>, 3> values;
        for (const int cell : Random(1).sample(all, 200)) {
            dataset.matrix->readRow(cell, row);
            double mitochondrial = 0;
            for (std::size_t at = 0; at < row.values.size(); ++at)
                mitochondrial += isMitochondrial[row.features[at]] ? row.values[at] : 0;
            values[0].push_back(static_cast<double>(row.values.size()));
            values[1].push_back(mitochondrial / std::max(1.0, dataset.matrix->totals()[cell]));
            values[2].push_back(doublets != nullptr ? doublets->table.columns.front().numbers[cell] : 0);
        }
        health.push_back({median(values[0]), median(values[1]), median(values[2])});
    }
    return health;
}

} // namespace

void addDoubts(Result& result, const AnalysisInput& input, const RowMatrix& scores, Workers& workers)
{
    const Column& clusters = result.piece("clusters").table.columns.front();
    const auto members = membersOf(clusters.codes, static_cast<int>(clusters.categories.size()));
    const std::vector<int> all = indices(clusters.size());
    const std::vector<Neighbour> nearest = nearestClusters({*input.dataset, all, scores, input.seed}, members, workers);
    const std::vector<double> stable =
        stabilities(scores, members, resolutionOf(*input.dataset, input.values), input.seed, workers);
    const std::vector<Health> health = healthOf(result, *input.dataset, members);
    const double usualGenes = median(columnOf({}, health, &Health::genes).numbers);
    const double usualMitochondrial = median(columnOf({}, health, &Health::mitochondrial).numbers);
    const Table& top = result.piece("top_genes").table;
    QStringList flags;
    for (int cluster = 0; cluster < std::ssize(members); ++cluster) {
        // Small cells, such as platelets, have few genes too, but some of those are their own.
        int own = 0;
        for (int row = 0; row < top.rowCount(); ++row) {
            const bool isOwn =
                top.column("effect_size").numbers[row] > 1 ||
                top.column("share_inside").numbers[row] > std::max(0.3, 3 * top.column("share_outside").numbers[row]);
            own += isOwn && top.column("cluster").texts[row] == clusters.categories[cluster] ? 1 : 0;
        }
        const Health& its = health[cluster];
        // Three times the share of doublets that the score assumes.
        if (its.doubletScore > 0.18)
            flags << "doublets";
        else if ((its.genes < 0.5 * usualGenes && own == 0) ||
                 (its.genes < usualGenes && its.mitochondrial > std::max(0.1, 2.5 * usualMitochondrial)))
            flags << "low quality";
        else
            flags << (stable[cluster] < 0.5 ? QString("unstable") : QString());
    }
    Piece summary = result.piece("cluster_summary");
    const auto rounded = [](double value) { return std::round(100 * value) / 100; };
    summary.table.columns.insert(
        summary.table.columns.end(),
        {Column::ofTexts("flag", flags), columnOf("stability", stable, rounded),
         columnOf("distinctness", nearest, [&rounded](const Neighbour& each) { return rounded(each.distinctness); }),
         columnOf("nearest", nearest,
                  [&clusters](const Neighbour& each) { return clusters.categories.value(each.cluster); })});
    setPiece(result, summary);
}

} // namespace tissuary::cluster
