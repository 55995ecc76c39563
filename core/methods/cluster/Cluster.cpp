#include "core/methods/cluster/Cluster.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/cluster/Doublets.h"
#include "core/methods/cluster/Doubts.h"
#include "core/methods/cluster/Edits.h"
#include "core/methods/cluster/Limits.h"
#include "core/methods/cluster/Partition.h"
#include "core/methods/cluster/TopGenes.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Umap.h"

namespace tissuary {
namespace {

using namespace cluster;
using Kind = Piece::Kind;

/// Applies `edits` to `clusters`, and reports them.
void finish(Result& result, Column clusters, const QStringList& edits, const AnalysisInput& input, Workers& workers,
            Progress& progress)
{
    progress.beginStage(Tr::tr("Finding the top genes"), 1);
    const RowMatrix scores = matrixOf(result.piece("pca").table);
    for (const QString& edit : edits)
        clusters = edited(std::move(clusters), edit, scores, input.seed, workers,
                          [&progress](double) { progress.throwIfCancelled(); });
    reportClusters(result, *input.dataset, clusters, workers, progress.checkpoint());
    addDoubts(result, input, scores, workers);
    const QString alone = Tr::tr(
        "These cells are one cluster: no split of them is more than noise. The islands of the map mean nothing.");
    result.warnings.removeAll(alone);
    if (clusters.categories.size() == 1 && input.values["edit"].toStringList().isEmpty())
        result.warnings << alone;
}

/// Reports the doublet scores of `cells`. Returns the places among them of those to keep.
std::vector<int> withoutDoublets(Result& result, const AnalysisInput& input, const std::vector<int>& cells,
                                 const Phenotypes& phenotypes, Workers& workers, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    std::vector<int> kept = indices(static_cast<int>(cells.size()));
    progress.beginStage(Tr::tr("Scoring doublets"), 0.35);
    if (!dataset.hasCounts()) {
        result.warnings << Tr::tr(
            "The values are not raw counts, so they were not normalised again and doublets were not scored.");
        return kept;
    }
    std::vector<int> samples =
        dataset.samples() != nullptr ? rowsOf(*dataset.samples(), cells).codes.items() : phenotypes.batches();
    samples.resize(cells.size());
    std::ranges::replace(samples, -1, 0);
    const Eigen::VectorXf scores = doubletScores(phenotypes, samples, input.seed, workers, progress.checkpoint());
    result.pieces.push_back(
        {.name = "doublets",
         .title = Tr::tr("Doublet score"),
         .kind = Kind::Columns,
         .table = spreadRows({{columnOf("doublet_score", scores)}}, cells, dataset.observationCount())});
    const float most = input.values.value("max-doublet-score", 1).toFloat();
    if (const auto count = std::erase_if(kept, [&](int place) { return scores[place] > most; }); count > 0)
        result.warnings << Tr::tr("Cells left out as likely doublets: %1.").arg(count);
    requireCells(dataset, kept);
    return kept;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    result.title = Tr::tr("Clusters");
    result.layout.embedding = "umap";
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    std::vector<int> cells;
    {
        const Progress::Part part(progress, 0.03);
        cells = cellsWithinLimits(input, result.warnings, progress);
    }
    progress.beginStage(Tr::tr("Finding the main differences"), 0.25);
    const Phenotypes phenotypes(dataset, cells, batchesOf(input, cells),
                                {.genes = input.values["genes"].toInt(),
                                 .components = input.values["components"].toInt(),
                                 .scaled = true,
                                 .seed = input.seed},
                                workers, progress.checkpoint());
    std::vector<int> kept = withoutDoublets(result, input, cells, phenotypes, workers, progress);
    const RowMatrix scores = rowsOf(phenotypes.scores(), kept);
    std::ranges::transform(kept, kept.begin(), [&cells](int place) { return cells[place]; });
    const auto add = [&](const QString& name, const QString& title, const RowMatrix& values, const QStringList& axes) {
        result.pieces.push_back({.name = name,
                                 .title = title,
                                 .kind = Kind::Embedding,
                                 .table = spreadRows(tableOf(values, axes), kept, dataset.observationCount())});
    };

    progress.beginStage(Tr::tr("Finding neighbours"), 0.5);
    const Graph graph = graphOf(scores, input.values["neighbours"].toInt(), input.seed, workers, progress.checkpoint());

    progress.beginStage(Tr::tr("Clustering, and laying out the maps"), 0.96);
    const Checkpoint stage = progress.checkpoint();
    const auto show = [&progress](const RowMatrix& map) { progress.preview(mapPreview(Tr::tr("UMAP"), map)); };
    const auto layOut = [&] {
        const RowMatrix start = principalScores(scores, 3);
        add("umap", Tr::tr("UMAP"),
            umap(graph, start.leftCols(2), {.seed = input.seed, .preview = show}, workers, partOf(stage, 0, 0.6)),
            {"x", "y"});
        add("umap_3d", Tr::tr("UMAP in 3D"),
            umap(graph, start, {.epochs = 120, .seed = input.seed}, workers, partOf(stage, 0.6, 1)), {"x", "y", "z"});
    };
    Column clusters;
    // Leiden's search takes one thread, so the maps get the others meanwhile.
    workers.together(
        {[&] { clusters = clustersOf({dataset, kept, scores, input.seed}, graph, input.values, workers, stage); },
         layOut});
    add("pca", Tr::tr("Principal components"), scores, numbered("pc%1", columnCount(scores)));

    finish(result, clusters, input.values["edit"].toStringList(), input, workers, progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    if (input.values["resolution"].toDouble() == result.run.parameters["resolution"].toDouble()) {
        finish(result, result.piece("clusters").table.columns.front(), newEdits(input), input, workers, progress);
        return result;
    }
    const std::vector<int> cells = filledRows(result.piece("pca").table);
    const RowMatrix scores = rowsOf(matrixOf(result.piece("pca").table), cells);
    progress.beginStage(Tr::tr("Finding neighbours"), 0.9);
    const Checkpoint stage = progress.checkpoint();
    const Graph graph = graphOf(scores, input.values["neighbours"].toInt(), input.seed, workers, partOf(stage, 0, 0.6));
    finish(result,
           clustersOf({*input.dataset, cells, scores, input.seed}, graph, input.values, workers, partOf(stage, 0.6, 1)),
           input.values["edit"].toStringList(), input, workers, progress);
    return result;
}

Presentation presentation()
{
    return {
        .page = "cells.md",
        .citation = Tr::tr(
            "Clusters are found by Leiden (Traag et al., Scientific Reports 9, 5233, 2019), and the map by UMAP (McInnes, Healy and Melville, 2018)."),
        .firstFor = {DataKind::Cells, DataKind::CellsInTissue},
        .makesMap = true,
        .tabs = {{.id = "clusters",
                  .title = Tr::tr("Clusters"),
                  .layout = across({view("embedding", {{"map", "cluster/umap"}}),
                                    down({view("dots", {{"genes", "markers"}}), view("table")})}),
                  .replaces = "cells"}},
        .columns = {{"flag", Tr::tr("Doubt")},
                    {"distinctness", Tr::tr("Distinctness")},
                    {"nearest", Tr::tr("Nearest cluster")},
                    {"stability", Tr::tr("Stability")},
                    {"effect_size", Tr::tr("Effect size")},
                    {"share_inside", Tr::tr("Share inside")},
                    {"share_outside", Tr::tr("Share outside")}}};
}

} // namespace

Analysis clusterAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "cluster",
        .title = Tr::tr("Cluster cells"),
        .method = Tr::tr("Leiden and UMAP"),
        .verb = Tr::tr("Cluster", "verb"),
        .summary = Tr::tr(
            "Leaves out poor cells, groups the others by their expression, lays them out on a map, and finds each cluster's top genes."),
        .parameters =
            {{.name = "resolution",
              .label = Tr::tr("Resolution"),
              .help = Tr::tr("Raising it gives more and smaller clusters."),
              .type = Number,
              .defaultValue = 0.8,
              .minimum = 0.01,
              .maximum = 10,
              .revisable = true},
             batchParameter(),
             {.name = "test-splits",
              .label = Tr::tr("Test the splits"),
              .help = Tr::tr("Merges clusters that differ by no more than noise."),
              .type = Flag,
              .defaultValue = true,
              .advanced = true},
             {.name = "min-genes",
              .label = Tr::tr("Fewest genes"),
              .help = Tr::tr("Cells with fewer are left out. Left unset, only those far below the rest are."),
              .maximum = 100000,
              .advanced = true},
             {.name = "max-mitochondrial",
              .label = Tr::tr("Most mitochondrial"),
              .help = Tr::tr(
                  "Cells with a higher percentage of such counts are left out. Left unset, it is 20, or more if that is usual here."),
              .type = Number,
              .maximum = 100,
              .advanced = true},
             {.name = "max-doublet-score",
              .label = Tr::tr("Highest doublet score"),
              .help = Tr::tr("Cells that score higher are left out; 0.3 is a fair limit. At 1, all are kept."),
              .type = Number,
              .defaultValue = 1.0,
              .maximum = 1,
              .advanced = true},
             variableGenesParameter(),
             {.name = "components",
              .label = Tr::tr("Principal components"),
              .help = Tr::tr("More keep finer differences, and more noise."),
              .defaultValue = 30,
              .minimum = 2,
              .maximum = 200,
              .advanced = true},
             {.name = "neighbours",
              .label = Tr::tr("Neighbours"),
              .help = Tr::tr("Raising it favours broad groups over rare ones."),
              .defaultValue = 15,
              .minimum = 3,
              .maximum = 200,
              .advanced = true},
             {.name = "edit",
              .label = Tr::tr("Edits"),
              .help = Tr::tr("Made in order: merge=1+2 joins clusters, and split=3 clusters the cells of one again."),
              .type = List,
              .advanced = true,
              .revisable = true}},
        .outputs = {"umap", "umap_3d", "pca", "clusters", "cluster_summary", "top_genes"},
        .presentation = presentation(),
        .run = run,
        .revise = revise};
}

} // namespace tissuary
