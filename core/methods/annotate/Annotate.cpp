#include "core/methods/annotate/Annotate.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/annotate/Reference.h"
#include "core/methods/annotate/Report.h"
#include "core/methods/cluster/Partition.h"
#include "core/methods/common/ReferenceCells.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace annotate;

constexpr int mostClusters = 500;
/// More tell nothing new about a cluster.
constexpr int mostCellsOfCluster = 600;

/// Some cells of each cluster.
struct Sample {
    std::vector<int> cells;
    std::vector<std::vector<int>> members; ///< Places in `cells`.
};

Sample sampleOf(const Column& clusters, std::uint64_t seed)
{
    Sample sample;
    Random random(seed);
    for (const std::vector<int>& all : membersOf(clusters.codes, static_cast<int>(clusters.categories.size()))) {
        std::vector<int>& places = sample.members.emplace_back();
        for (const int cell : random.sample(all, mostCellsOfCluster)) {
            places.push_back(static_cast<int>(sample.cells.size()));
            sample.cells.push_back(cell);
        }
    }
    return sample;
}

Knowledge knowledgeOf(const AnalysisInput& input, const Sample& sample, QStringList& warnings, Workers& workers)
{
    const Dataset& dataset = *input.dataset;
    if (input.datasets.contains("reference")) {
        if (input.geneSets.contains("markers"))
            throw InputError(Tr::tr("Give markers or a reference, not both."));
        const Expression all = readExpression(dataset, dataset.scale, sample.cells, indices(dataset.features.size()));
        return referenceKnowledge(input, meansOf(all.levels, sample.members), warnings, workers);
    }
    Knowledge knowledge{.types = builtInCellTypes(), .whole = isWholeTranscriptome(dataset.features)};
    if (input.geneSets.contains("markers")) {
        knowledge = {};
        for (const GeneSet& set : input.geneSets["markers"].sets)
            knowledge.types.push_back({.name = set.name, .markers = set.genes});
    }
    knowledge.match(dataset.features);
    if (knowledge.features.size() < 3)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "Fewer than three of the markers are among its genes (%1). Give markers or a reference that name genes in the same way.")
                .arg(dataset.features.symbols().mid(0, 3).join(", ")));
    return knowledge;
}

QString titleOf(const Dataset& dataset, const Knowledge& knowledge, const QStringList& tissues)
{
    const auto ofMouse = std::ranges::count_if(
        knowledge.features, [&](int feature) { return isMouseOnly(dataset.features.symbols()[feature]); });
    QStringList parts{2 * ofMouse > std::ssize(knowledge.features) ? Tr::tr("mouse") : Tr::tr("human")};
    std::ranges::transform(tissues, std::back_inserter(parts), tissueTitle);
    return Tr::tr("Cell types (%1)").arg(parts.join(", "));
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requireUnscaled(dataset, Tr::tr("naming cells"));
    Result result;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    const QString column = input.values.value("cluster").toString();
    const Column clusters = [&] {
        const Progress::Part part(progress, column.isEmpty() ? 0.8 : 0);
        return column.isEmpty() ? cluster::usualClusters(input, result.warnings, workers, progress)
                                : groupsAmong(dataset, column, indices(dataset.observationCount()));
    }();
    if (clusters.categories.size() != 1)
        requireClusters(dataset, clusters, mostClusters);

    progress.beginStage(Tr::tr("Weighing the markers"), 0.9);
    const Sample sample = sampleOf(clusters, input.seed);
    const Knowledge knowledge = knowledgeOf(input, sample, result.warnings, workers);
    const std::vector<int> columns = knowledge.columns(dataset.features.size());
    const Expression expression = readExpression(dataset, dataset.scale, sample.cells, columns);
    Naming naming = nameClusters(knowledge, expression, sample.members, input.seed, workers);
    if (clusters.categories.size() == 1 && areIndependent(dataset, sample.cells)) {
        naming.clusters = {Call()};
        naming.populations = {{.call = {}, .members = sample.members.front()}};
        result.warnings << Tr::tr(
            "The genes vary with no regard to each other, as in shuffled data, so nothing is named.");
    }

    if (const Column* conditions = designColumn(dataset, DesignRole::Condition);
        conditions != nullptr && evenOut(naming, knowledge, rowsOf(groupsOf(*conditions), sample.cells).codes))
        result.warnings
            << Tr::tr("Some subtypes were clear in only one value of \"%1\", so they got a broader name in all.")
                   .arg(conditions->name);

    progress.beginStage(Tr::tr("Checking each cell"), 1);
    const Classifier classifier(naming.populations, expression.weights, workers);
    std::vector<int> cells = indices(clusters.size());
    std::erase_if(cells, [&clusters](int cell) { return clusters.codes[cell] < 0; });
    std::vector<std::pair<int, float>> called(clusters.size(), {-1, 0});
    workers.forBlocks(static_cast<int>(cells.size()), 4096, progress.checkpoint(), [&](int begin, int end) {
        const std::span<const int> some = std::span(cells).subspan(begin, end - begin);
        std::vector<int> own;
        std::ranges::transform(some, std::back_inserter(own), [&clusters](int cell) { return clusters.codes[cell]; });
        const auto best =
            classifier.classify(readExpression(dataset, dataset.scale, some, columns).weights, own, workers);
        for (std::size_t at = 0; at < some.size(); ++at)
            called[some[at]] = best[at];
    });
    report(result, dataset, clusters, knowledge, naming, called);
    const bool builtIn = input.geneSets.isEmpty() && input.datasets.isEmpty();
    result.title = builtIn ? titleOf(dataset, knowledge, naming.tissues) : Tr::tr("Cell types");
    if (std::ranges::all_of(naming.populations, [](const Population& each) { return each.call.type < 0; }))
        result.warnings << Tr::tr("No cluster has the markers of a known type. Try a reference of this tissue.");
    for (const QString& edit : input.values["edit"].toStringList())
        rename(result, edit);
    return result;
}

Result revise(const AnalysisInput& input, Progress& /*progress*/)
{
    Result result = *input.earlier;
    for (const QString& edit : cluster::newEdits(input))
        rename(result, edit);
    return result;
}

Presentation presentation()
{
    return {
        .page = "cell-types.md",
        .citation = Tr::tr(
            "The built-in markers are model-compiled from general knowledge. The confidence is a score, not a probability."),
        .tabs = {{.id = "cellTypes",
                  .title = Tr::tr("Cell types"),
                  .layout =
                      down({across({view("place"), view("dots", {{"genes", "markers"}})}, {4200, 5800}), view("table")},
                           {6800, 3200})}},
        .columns = {{"cell_type", Tr::tr("Cell type")},
                    {"confidence", Tr::tr("Confidence")},
                    {"cell_types/confidence", Tr::tr("Confidence of the cell type")},
                    {"runner_up", Tr::tr("Runner-up")},
                    {"genes_for", Tr::tr("Genes for"), Column::Refers::Gene},
                    {"genes_against", Tr::tr("Genes against"), Column::Refers::Gene},
                    {"moved", Tr::tr("Moved to other lineages")},
                    {"role", Tr::tr("Role")},
                    {"also", Tr::tr("Also holds")}}};
}

} // namespace

Analysis annotateAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "annotate",
        .title = Tr::tr("Name the cells"),
        .method = {},
        .verb = Tr::tr("Name the cells", "verb"),
        .summary = Tr::tr(
            "Suggests a cell type for each cluster, with the genes for and against it, or says Unknown. It finds the species and the tissue by itself."),
        .parameters = {{.name = "cluster",
                        .label = Tr::tr("Clusters"),
                        .help = Tr::tr("The column of clusters to name. Left unset, the cells are clustered first."),
                        .type = Column,
                        .usual = Parameter::Usual::Clusters},
                       {.name = "markers",
                        .label = Tr::tr("Markers"),
                        .help = Tr::tr("Lists of marker genes, in place of the built-in cell types."),
                        .type = GeneSets,
                        .unsetLabel = Tr::tr("All built-in cell types")},
                       referenceParameter(),
                       referenceLabelParameter(),
                       referenceAnnotationsParameter(),
                       referenceScaleParameter(),
                       {.name = "edit",
                        .label = Tr::tr("Edits"),
                        .help = Tr::tr(
                            "Made in order: 3=B cells names a cluster, and NK cells=T cells renames or merges a type."),
                        .type = List,
                        .advanced = true,
                        .revisable = true}},
        .outputs = {"cell_types", "clusters", "suggestions", "type_markers"},
        .presentation = presentation(),
        .kinds = {DataKind::CellsInTissue, DataKind::Cells},
        .run = run,
        .revise = revise};
}

} // namespace tissuary
