#include "core/methods/abundance/Abundance.h"

#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/replicates/Proportions.h"

namespace tissuary {
namespace {

Result run(const AnalysisInput& input, Progress& progress)
{
    constexpr int mostTypes = 1000;
    progress.beginStage(Tr::tr("Comparing samples"), 1);
    const Column labels = groupsOf(columnNamed(*input.dataset, input.values["label"].toString()));
    if (labels.name == input.values["by"].toString())
        throw InputError(
            Tr::tr(
                "\"%1\" is both what is counted and what groups the samples. Choose cell types for the one, and conditions for the other.")
                .arg(labels.label()));
    if (labels.categories.size() < 2 || labels.categories.size() > mostTypes)
        throw InputError(
            input.dataset->name,
            Tr::tr("\"%1\" has %2 values, and proportions need from 2 to %3. Choose a column of cell types.")
                .arg(labels.label(), QString::number(labels.categories.size()), QString::number(mostTypes)));
    Result result;
    const Proportions found(input, Composition::of(labels), result.warnings);
    result.title = Tr::tr("Proportions: %1").arg(found.title);
    result.pieces = {{.name = result.layout.table = "abundance", .title = found.method, .table = found.tests},
                     {.name = "shares", .title = Tr::tr("Shares in each sample"), .table = found.shares}};
    progress.advance(1);
    return result;
}

} // namespace

Analysis abundanceAnalysis()
{
    std::vector<Parameter> parameters = armParameters();
    parameters.insert(parameters.begin(), {.name = "label",
                                           .label = Tr::tr("Proportions of"),
                                           .help = Tr::tr("The cell types, clusters or hubs to count."),
                                           .type = Parameter::Type::Column,
                                           .required = true});
    return {.command = "abundance",
            .title = Tr::tr("Compare proportions"),
            .method = "propeller",
            .verb = Tr::tr("Compare"),
            .summary = Tr::tr("Tests which cell types are more common in one group of patients or samples."),
            .parameters = parameters,
            .outputs = {"abundance", "shares"},
            .presentation = {.page = "comparison.md#proportions",
                             .citation = proportionsCitation(),
                             .titleNamesTest = true,
                             .groupedBy = {"by", "label"},
                             .tabs = {proportionsTab("proportions", "counted")}},
            .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Cells},
            .run = run};
}

} // namespace tissuary
