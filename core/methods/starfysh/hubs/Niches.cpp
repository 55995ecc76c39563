#include "core/methods/starfysh/hubs/Niches.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/starfysh/Sections.h"
#include "core/methods/starfysh/hubs/HubNames.h"
#include "core/methods/starfysh/hubs/HubPieces.h"
#include "core/methods/starfysh/hubs/Hubs.h"

#include "core/methods/common/Footprint.h"
#include <algorithm>

namespace tissuary {
namespace {

using namespace starfysh;

Result runNiches(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Finding hubs"), 1);
    const Column labels = groupsOf(columnNamed(dataset, input.values["labels"].toString()));
    if (labels.categories.size() < 2 || labels.categories.size() > mostStates)
        throw InputError(dataset.name, Tr::tr("The column \"%1\" has %2 labels. Choose one with 2 to %3.")
                                           .arg(labels.name)
                                           .arg(labels.categories.size())
                                           .arg(mostStates));
    std::vector<State> states;
    std::ranges::transform(labels.categories, std::back_inserter(states),
                           [](const QString& name) { return State{.name = name}; });
    states.push_back(unexplainedState());
    makeNamesUnique(states);
    RowMatrix types = RowMatrix::Zero(labels.size(), std::ssize(states));
    for (int cell = 0; cell < labels.size(); ++cell) {
        if (labels.codes[cell] >= 0)
            types(cell, labels.codes[cell]) = 1;
    }
    const auto asked = [&input](const QString& name) {
        return input.values.contains(name) ? std::optional(input.values[name].toInt()) : std::nullopt;
    };
    const Hubs found = findNiches(types, placementsOf(dataset),
                                  {.count = asked("hubs"), .neighbours = asked("hub-scale"), .seed = input.seed},
                                  workers, progress.checkpoint());

    const RowMatrix shares = meansByHub(types, found.consensus.clusters);
    std::vector<HubContent> contents;
    for (const auto own : shares.rowwise())
        contents.push_back({.shares = own, .ofCells = true});
    const Column hubs = Column::ofCategories("hub", found.consensus.clusters,
                                             found.spatial ? hubNames(contents, columnMeans(types), states)
                                                           : QStringList(Tr::tr("All cells")));
    Table composition{{Column::ofTexts("hub", hubs.categories),
                       columnOf("spots", sumsBySample(RowMatrix::Ones(hubs.size(), 1), hubs.codes)),
                       columnOf("stability", meansByHub(found.consensus.stability, hubs.codes))}};
    addSpread(composition, dataset, hubs);
    std::ranges::move(
        tableOf(shares.leftCols(labels.categories.size()), namesOf(states).mid(0, labels.categories.size())).columns,
        std::back_inserter(composition.columns));

    Result result;
    result.title = Tr::tr("Niches");
    result.pieces = {
        {.name = result.layout.groups = "hubs", .title = result.title, .kind = Piece::Kind::Columns, .table = {{hubs}}},
        {.name = "hub_stability",
         .title = Tr::tr("Stability of the hubs"),
         .kind = Piece::Kind::Columns,
         .table = {{columnOf("stability", found.consensus.stability)}}},
        {.name = result.layout.table = "hub_composition",
         .title = Tr::tr("Composition of each niche"),
         .table = composition},
        {.name = "hub_settings",
         .title = Tr::tr("How the hubs were found"),
         .table = {{Column::ofNumbers("hubs", {static_cast<double>(shares.rows())}),
                    Column::ofNumbers("neighbours", {static_cast<double>(found.neighbours)})}}}};
    if (!found.spatial)
        result.finding = Tr::tr("The types are mixed as if at random, so there are no niches.");
    if (std::ranges::min(composition.column("stability").numbers) < leastStability)
        result.warnings << unstableWarning();
    return result;
}

} // namespace

Analysis nichesAnalysis()
{
    return {
        .command = "hubs",
        .title = Tr::tr("Find niches"),
        .method = {},
        .verb = Tr::tr("Find niches"),
        .summary = Tr::tr("Groups single cells into niches, the hubs in which the same cell types lie around them."),
        .parameters =
            {{.name = "labels",
              .label = Tr::tr("Cell types"),
              .help = Tr::tr("The labels or clusters of the cells."),
              .type = Parameter::Type::Column,
              .required = true,
              .usual = Parameter::Usual::Types},
             {.name = "hubs",
              .label = Tr::tr("Number of niches"),
              .help = Tr::tr("More give smaller territories. Left unset, it is chosen from the data."),
              .minimum = 1,
              .maximum = 50,
              .revisable = true},
             {.name = "hub-scale",
              .label = Tr::tr("Scale of hubs"),
              .help = Tr::tr(
                  "How many neighbours each spot or cell is averaged over. More give broader, smoother hubs. Left unset, it is chosen from the data."),
              .minimum = 4,
              .maximum = 2000,
              .revisable = true}},
        .outputs = {"hubs", "hub_stability", "hub_composition", "hub_settings"},
        .presentation =
            {.page = "cells-in-tissue.md#niches",
             .citation = Tr::tr(
                 "Niches are a consensus of Gaussian mixtures, fitted to the square roots of the shares of the types around each cell."),
             .firstFor = {DataKind::CellsInTissue},
             .groupedBy = {"labels"},
             .tabs = {{.id = "niches",
                       .title = Tr::tr("Niches"),
                       .layout =
                           across({view("tissue"),
                                   down({view("composition", {{"by", "hubs"}, {"of", "compared"}}), view("table")})},
                                  {5600, 4400})}},
             .stepsTitle = Tr::tr("&Niches"),
             .steps = {{.id = "adjustNiches", .title = Tr::tr("&Number and scale…")}},
             .columns = {{"hub", Tr::tr("Niche")},
                         {"spots", Tr::tr("Cells")},
                         {"neighbours", Tr::tr("Neighbours")},
                         {"patients", Tr::tr("Patients")},
                         {"stability", Tr::tr("Stability")}}},
        .kinds = {DataKind::CellsInTissue},
        .run = runNiches,
        .revise = runNiches,
        .memory = Footprint{.perObservation = 1500},
        .needsGenes = false};
}

} // namespace tissuary
