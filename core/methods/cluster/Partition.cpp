#include "core/methods/cluster/Partition.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/cluster/Cluster.h"
#include "core/methods/cluster/Limits.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary::cluster {

Graph graphOf(const RowMatrix& scores, int neighbours, std::uint64_t seed, Workers& workers,
              const Checkpoint& checkpoint)
{
    const int count = std::min(neighbours - 1, rowCount(scores) / 3);
    return fuzzyGraph(nearestNeighbours(scores, {.count = count, .seed = seed}, workers, checkpoint), workers);
}

double resolutionOf(const Dataset& dataset, const QVariantMap& values)
{
    return values["resolution"].toDouble() * (isProteinPanel(dataset) ? 0.25 : 1);
}

Column clustersOf(const Clustered& data, const Graph& graph, const QVariantMap& values, Workers& workers,
                  const Checkpoint& checkpoint)
{
    std::vector<int> codes = leiden(graph, resolutionOf(data.dataset, values), data.seed, checkpoint);
    if (values.value("test-splits", true).toBool())
        codes = withRealSplits(data, codes, workers);
    const Table clusters{{Column::ofCategories("cluster", codes, numbered("%1", std::ranges::max(codes) + 1))}};
    return spreadRows(clusters, data.cells, data.dataset.observationCount()).columns.front();
}

Column usualClusters(const AnalysisInput& input, QStringList& warnings, Workers& workers, Progress& progress)
{
    const QVariantMap values = clusterAnalysis().checked({});
    std::vector<int> cells;
    {
        const Progress::Part part(progress, 0.05);
        cells = cellsWithinLimits(input, warnings, progress);
    }
    progress.beginStage(Tr::tr("Finding the main differences"), 0.5);
    const Phenotypes phenotypes(*input.dataset, cells, {},
                                {.genes = values["genes"].toInt(),
                                 .components = values["components"].toInt(),
                                 .scaled = true,
                                 .seed = input.seed},
                                workers, progress.checkpoint());
    progress.beginStage(Tr::tr("Finding neighbours"), 1);
    const Checkpoint stage = progress.checkpoint();
    const Graph graph =
        graphOf(phenotypes.scores(), values["neighbours"].toInt(), input.seed, workers, partOf(stage, 0, 0.6));
    return clustersOf({*input.dataset, cells, phenotypes.scores(), input.seed}, graph, values, workers,
                      partOf(stage, 0.6, 1));
}

std::vector<double> stabilities(const RowMatrix& scores, const std::vector<std::vector<int>>& members,
                                double resolution, std::uint64_t seed, Workers& workers)
{
    constexpr int draws = 4;
    const auto count = static_cast<int>(members.size());
    Eigen::ArrayXXd overlaps(count, draws);
    workers.forEach(draws, [&](int draw) {
        Random random(seed, draw);
        std::vector<int> rows;
        std::vector<int> known;
        for (int cluster = 0; cluster < count; ++cluster) {
            std::ranges::copy(
                random.sample(members[cluster], std::min(200, static_cast<int>((4 * members[cluster].size() + 4) / 5))),
                std::back_inserter(rows));
            known.resize(rows.size(), cluster);
        }
        const std::vector<int> found = leiden(graphOf(rowsOf(scores, rows), 15, random.bits(), workers),
                                              std::max(1.5, 2 * resolution), random.bits());
        Eigen::ArrayXXd table = Eigen::ArrayXXd::Zero(std::ranges::max(found) + 1, count);
        for (std::size_t at = 0; at < rows.size(); ++at)
            ++table(found[at], known[at]);
        // Jaccard's index of a cluster with the new ones in which it has the most cells.
        Eigen::ArrayXd both = Eigen::ArrayXd::Zero(count);
        Eigen::ArrayXd either = table.colwise().sum();
        for (int row = 0; row < table.rows(); ++row) {
            int cluster = 0;
            const double most = table.row(row).maxCoeff(&cluster);
            both[cluster] += most;
            either[cluster] += table.row(row).sum() - most;
        }
        overlaps.col(draw) = both / either.max(1);
    });
    const Eigen::ArrayXd means = overlaps.rowwise().mean();
    return {means.begin(), means.end()};
}

QStringList newEdits(const AnalysisInput& input)
{
    const QStringList done = input.earlier->run.parameters["edit"].toStringList();
    const QStringList edits = input.values["edit"].toStringList();
    if (edits.mid(0, done.size()) != done)
        throw InputError(Tr::tr("Earlier edits of these clusters cannot be changed. Undo them, or cluster again."));
    return edits.mid(done.size());
}

} // namespace tissuary::cluster
