#include "core/methods/cluster/Cluster.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/cluster/Doublets.h"
#include "core/methods/cluster/Edits.h"
#include "core/methods/cluster/Limits.h"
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
    const RowMatrix scores = edits.isEmpty() ? RowMatrix() : matrixOf(result.piece("pca").table);
    for (const QString& edit : edits)
        clusters = edited(std::move(clusters), edit, scores, input.seed, workers,
                          [&progress](double) { progress.throwIfCancelled(); });
    reportClusters(result, *input.dataset, clusters, workers, progress.checkpoint());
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
    const int neighbours = std::min(input.values["neighbours"].toInt() - 1, rowCount(scores) / 3);
    const Graph graph = fuzzyGraph(
        nearestNeighbours(scores, {.count = neighbours, .seed = input.seed}, workers, progress.checkpoint()), workers);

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
    std::vector<int> codes;
    // Leiden's search takes one thread, so the maps get the others meanwhile.
    workers.together(
        {[&] { codes = leiden(graph, input.values["resolution"].toDouble(), input.seed, stage); }, layOut});
    add("pca", Tr::tr("Principal components"), scores, numbered("pc%1", columnCount(scores)));

    const Table clusters{{Column::ofCategories("cluster", codes, numbered("%1", std::ranges::max(codes) + 1))}};
    finish(result, spreadRows(clusters, kept, dataset.observationCount()).columns.front(),
           input.values["edit"].toStringList(), input, workers, progress);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    const QStringList done = result.run.parameters["edit"].toStringList();
    const QStringList edits = input.values["edit"].toStringList();
    if (edits.mid(0, done.size()) != done)
        throw InputError(Tr::tr("Earlier edits of these clusters cannot be changed. Undo them, or cluster again."));
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    finish(result, result.piece("clusters").table.columns.front(), edits.mid(done.size()), input, workers, progress);
    return result;
}

Presentation presentation()
{
    return {
        .group = Presentation::Group::Cells,
        .page = "cells.md",
        .citation = Tr::tr(
            "Cite Traag et al., Scientific Reports 9, 5233 (2019) for Leiden, and McInnes, Healy and Melville (2018) for UMAP."),
        .firstFor = {DataKind::Cells, DataKind::CellsInTissue},
        .makesMap = true,
        .tabs = {{.id = "clusters",
                  .title = Tr::tr("Clusters"),
                  .layout = across({view("embedding", {{"map", "cluster/umap"}}),
                                    down({view("dots", {{"genes", "markers"}}), view("table")})}),
                  .replaces = "cells"}},
        .columns = {{"effect_size", Tr::tr("Effect size")},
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
              .maximum = 10},
             batchParameter(),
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
