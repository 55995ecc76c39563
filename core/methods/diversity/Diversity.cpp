#include "core/methods/diversity/Diversity.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"

#include "core/methods/common/Phenotypes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/diversity/Volume.h"
#include "core/methods/replicates/Design.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/spatial/Diffusion.h"

namespace tissuary {
namespace {

using namespace diversity;

constexpr int componentCount = 9;

/// What the parts of the analysis share.
struct GroupedCells {
    const AnalysisInput& input;
    const std::vector<int>& cells;
    const Phenotypes& phenotypes;
    Column groups; ///< With a row for each of `cells`.
    std::vector<std::vector<int>> members;
    Workers& workers;

    Table spread(const Table& table) const { return spreadRows(table, cells, input.dataset->observationCount()); }
};

void addDiffusion(Result& result, const GroupedCells& study, Progress& progress)
{
    const Checkpoint checkpoint = progress.checkpoint();
    const RowMatrix& scores = study.phenotypes.scores();
    const Modes modes = diffusionComponents(
        scores, componentCount, {.neighbours = std::min(29, rowCount(scores) / 3), .seed = study.input.seed},
        study.workers, partOf(checkpoint, 0, 0.7));
    if (modes.vectors.size() == 0)
        throw InputError(study.input.dataset->source(),
                         Tr::tr("No diffusion components could be found in these cells. Choose fewer kinds of cell."));
    if (modes.islands > 1)
        result.warnings
            << Tr::tr("The cells form %1 separate groups, so the first diffusion components only tell those apart.")
                   .arg(modes.islands);
    const QStringList names = numbered("dc%1", columnCount(modes.vectors));
    result.pieces.push_back({.name = result.layout.values = "diffusion",
                             .title = Tr::tr("Diffusion components"),
                             .kind = Piece::Kind::Columns,
                             .table = study.spread(tableOf(modes.vectors, names))});
    result.pieces.push_back({.name = result.layout.embedding = "diffusion_map",
                             .title = Tr::tr("Diffusion map"),
                             .kind = Piece::Kind::Embedding,
                             .table = study.spread(tableOf(modes.vectors.leftCols(2), names))});
    result.pieces.push_back({.name = "diffusion_genes",
                             .title = Tr::tr("Genes of each component"),
                             .table = axisGenes(*study.input.dataset, study.cells, modes.vectors, names, study.workers,
                                                partOf(checkpoint, 0.7, 1))});

    Table spreads{{Column::ofTexts("axis", {}), Column::ofNumbers("eigenvalue", {}), Column::ofTexts("group", {}),
                   Column::ofNumbers("lower_quartile", {}), Column::ofNumbers("median", {}),
                   Column::ofNumbers("upper_quartile", {})}};
    for (int axis = 0; axis < names.size(); ++axis) {
        for (int group = 0; group < std::ssize(study.members); ++group) {
            const Eigen::VectorXf values = modes.vectors.col(axis)(study.members[group]);
            spreads.columns[0].texts << names[axis];
            spreads.columns[1].numbers.push_back(modes.values[axis]);
            spreads.columns[2].texts << study.groups.categories[group];
            for (int quarter = 1; quarter <= 3; ++quarter)
                spreads.columns[2 + quarter].numbers.push_back(quantile({values.begin(), values.end()}, quarter / 4.0));
        }
    }
    result.pieces.push_back(
        {.name = "diffusion_by_group", .title = Tr::tr("Components in each group"), .table = spreads});
}

Column clustersOf(const GroupedCells& study, const Checkpoint& checkpoint)
{
    if (study.input.values.contains("cluster"))
        return groupsAmong(*study.input.dataset, study.input.values["cluster"].toString(), study.cells);
    const Neighbours near = nearestNeighbours(study.phenotypes.scores(), {.count = 14, .seed = study.input.seed},
                                              study.workers, checkpoint);
    const std::vector<int> codes = leiden(fuzzyGraph(near, study.workers), 0.8, study.input.seed, checkpoint);
    return Column::ofCategories({}, codes, numbered("%1", std::ranges::max(codes) + 1));
}

void addEntropy(Result& result, const GroupedCells& study, Column clusters, Progress& progress)
{
    const Dataset& dataset = *study.input.dataset;
    const QString named =
        study.input.values.value("sample", dataset.samples() != nullptr ? dataset.sampleColumn : study.groups.name)
            .toString();
    const Column samples = groupsAmong(dataset, named, study.cells);
    if (samples.categories.isEmpty())
        throw InputError(dataset.source(),
                         Tr::tr("The column \"%1\" is empty for these cells. Choose another.").arg(named));

    clusters.name = "cluster";
    const Eigen::VectorXf entropy =
        neighbourEntropy(study.phenotypes.scores(), samples.codes, study.workers, progress.checkpoint());
    result.pieces.push_back({.name = "entropy",
                             .title = Tr::tr("Mixing of %1 among neighbours").arg(named),
                             .kind = Piece::Kind::Columns,
                             .table = study.spread({{columnOf("entropy", entropy), clusters}})});

    const auto entropyAmong = [&samples](const std::vector<int>& cells) {
        Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(samples.categories.size());
        for (const int cell : cells) {
            if (samples.codes[cell] >= 0)
                ++counts[samples.codes[cell]];
        }
        return entropyOf(counts);
    };
    const std::vector<std::vector<int>> members =
        membersOf(clusters.codes, static_cast<int>(clusters.categories.size()));
    result.pieces.push_back(
        {.name = "entropy_by_cluster",
         .title = Tr::tr("Mixing of %1 in each cluster").arg(named),
         .table = {
             {Column::ofTexts("cluster", clusters.categories),
              columnOf("cells", members, [](const std::vector<int>& some) { return static_cast<double>(some.size()); }),
              columnOf("entropy", members, entropyAmong),
              Column::ofNumbers("entropy_if_mixed",
                                std::vector<double>(members.size(), entropyAmong(indices(samples.size()))))}}});
}

Result run(const AnalysisInput& input, Progress& progress)
{
    Result result;
    const std::vector<int> cells = filledCells(*input.dataset, result.warnings);
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Finding the main differences"), 0.2);
    const Phenotypes phenotypes(*input.dataset, cells, batchesOf(input, cells),
                                {.genes = input.values["genes"].toInt(), .seed = input.seed}, workers,
                                progress.checkpoint());
    const Column groups = groupsAmong(*input.dataset, input.values["by"].toString(), cells);
    const GroupedCells study{
        input, cells, phenotypes, groups, membersOf(groups.codes, static_cast<int>(groups.categories.size())), workers};
    progress.beginStage(Tr::tr("Measuring volumes"), 0.6);
    std::vector<std::vector<int>> members = study.members;
    for (std::vector<int>& some : members)
        std::ranges::transform(some, some.begin(), [&cells](int place) { return cells[place]; });
    Column clusters;
    // Leiden's search takes one thread, so the volumes get the others meanwhile.
    workers.together({[&] { addVolumes(result, input, groups, members, workers, progress.checkpoint()); },
                      [&] { clusters = clustersOf(study, [&progress](double) { progress.throwIfCancelled(); }); }});
    progress.beginStage(Tr::tr("Finding diffusion components"), 0.8);
    addDiffusion(result, study, progress);
    progress.beginStage(Tr::tr("Measuring the mixing"), 1);
    addEntropy(result, study, std::move(clusters), progress);
    result.title = Tr::tr("Diversity by %1").arg(groups.label());
    return result;
}

Presentation presentation()
{
    return {.page = "cells.md#measure-diversity",
            .groupedBy = {"by"},
            .tabs = {{.id = "diversityByPatient",
                      .title = Tr::tr("Diversity"),
                      .layout = across({down({view("intervals"), viewOf("points", "volume_by_patient")}),
                                        down({view("place"), view("table")})}),
                      .piece = "volume_by_patient"},
                     {.id = "diversity",
                      .title = Tr::tr("Diversity"),
                      .layout = across({down({view("intervals"), view("violins", {{"by", "compared"}})}),
                                        down({view("place"), view("table")})})}},
            .plots = {{"group", "volume", "sample"}},
            .columns = {{"volume", Tr::tr("Volume")},
                        {"entropy", Tr::tr("Entropy")},
                        {"entropy_if_mixed", Tr::tr("If fully mixed")},
                        {"lower_quartile", Tr::tr("Lower quartile")},
                        {"upper_quartile", Tr::tr("Upper quartile")}}};
}

} // namespace

Analysis diversityAnalysis()
{
    using enum Parameter::Type;
    Parameter batch = batchParameter();
    batch.advanced = true;
    return {
        .command = "diversity",
        .title = Tr::tr("Measure diversity"),
        .method = {},
        .verb = Tr::tr("Measure", "verb"),
        .summary = Tr::tr(
            "Compares how varied the cells of each group are, finds their main gradients, and measures how well samples mix."),
        .parameters =
            {{.name = "by",
              .label = Tr::tr("Groups"),
              .help = Tr::tr("The groups to compare, such as tissues or conditions."),
              .type = Column,
              .required = true,
              .usual = Parameter::Usual::Conditions},
             {.name = "sample",
              .label = Tr::tr("Mixing of"),
              .help = Tr::tr("The column whose mixing is measured. Left unset, it is the samples, or else the groups."),
              .type = Column},
             {.name = "cluster",
              .label = Tr::tr("Mixing within"),
              .help = Tr::tr("The clusters within which it is measured too. Left unset, they are found here."),
              .type = Column,
              .usual = Parameter::Usual::Clusters},
             {.name = "equal-depth",
              .label = Tr::tr("Equal depth"),
              .help =
                  Tr::tr("Thins the counts of deeper groups before measuring volumes, since depth alone changes them."),
              .type = Flag,
              .defaultValue = true,
              .advanced = true},
             batch,
             replicateParameter(),
             variableGenesParameter()},
        .outputs = {"volume", "diffusion", "diffusion_map", "diffusion_genes", "diffusion_by_group", "entropy",
                    "entropy_by_cluster"},
        .presentation = presentation(),
        .run = run};
}

} // namespace tissuary
