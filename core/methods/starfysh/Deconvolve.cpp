#include "core/methods/starfysh/Deconvolve.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/starfysh/Report.h"

namespace tissuary {
namespace {

using namespace starfysh;

constexpr int fewestSpots = 3;
constexpr double readingShare = 0.02;

QString sourceOf(const Dataset& dataset)
{
    return dataset.sourcePath.isEmpty() ? dataset.name : dataset.sourcePath;
}

std::optional<int> optionalInteger(const AnalysisInput& input, const QString& name)
{
    return input.values.contains(name) ? std::optional(input.values[name].toInt()) : std::nullopt;
}

Mode modeOf(const AnalysisInput& input)
{
    const bool hasMarkers = input.geneSets.contains("markers");
    const QString mode = input.values.value("mode", hasMarkers ? "markers" : "archetypes").toString();
    if (mode == "archetypes")
        return Mode::Archetypes;
    if (!hasMarkers) {
        throw InputError(
            Tr::tr("The mode \"%1\" needs markers. Give a marker table, or choose the mode \"archetypes\".").arg(mode));
    }
    return mode == "both" ? Mode::Both : Mode::Markers;
}

Options optionsOf(const AnalysisInput& input, QStringList& warnings)
{
    const Options options{.mode = modeOf(input),
                          .archetypes = optionalInteger(input, "states"),
                          .hubs = optionalInteger(input, "hubs"),
                          .seed = input.seed};
    if (options.mode == Mode::Archetypes && input.geneSets.contains("markers"))
        warnings << Tr::tr("The markers were not used, because the mode is \"archetypes\".");
    if (options.mode != Mode::Archetypes && options.archetypes)
        warnings << Tr::tr("The markers decide the states, so the number given applies to the archetypes alone.");
    return options;
}

void checkValues(const Dataset& dataset)
{
    if (dataset.valueKind == ValueKind::Counts)
        return;
    const QString cause = dataset.valueKind == ValueKind::Scaled
                              ? Tr::tr("Its values are scaled (some are negative), but deconvolution needs raw counts.")
                              : Tr::tr("Its values are normalised (not whole numbers), but deconvolution needs raw "
                                       "counts.");
    throw InputError(sourceOf(dataset),
                     cause + ' ' + Tr::tr("Open the raw counts, such as Space Ranger's filtered_feature_bc_matrix."));
}

void checkSize(const Dataset& dataset, const Counts& counts, const Options& options)
{
    const int filled = static_cast<int>(counts.filledSpots.size());
    if (filled < fewestSpots || counts.geneCount() < 2) {
        throw InputError(
            sourceOf(dataset),
            Tr::tr("It has too few counts to deconvolve (spots with counts: %1; genes with counts: %2). "
                   "Open data with at least %3 such spots and 2 such genes.")
                .arg(QString::number(filled), QString::number(counts.geneCount()), QString::number(fewestSpots)));
    }
    if (std::max(options.archetypes.value_or(0), options.hubs.value_or(0)) > filled) {
        throw InputError(
            sourceOf(dataset),
            Tr::tr("Only %1 of its spots have counts. Ask for no more states or hubs than that.").arg(filled));
    }
}

std::vector<Placement> placementsOf(const Dataset& dataset)
{
    std::vector<Placement> placements;
    for (const Section& section : dataset.sections) {
        RowMatrix positions(std::ssize(section.fullResPx), 2);
        for (int i = 0; i < positions.rows(); ++i) {
            // Measured from the first spot, so that a far origin costs no precision.
            const QPointF offset = section.fullResPx[i] - section.fullResPx.front();
            positions.row(i) << static_cast<float>(offset.x()), static_cast<float>(offset.y());
        }
        placements.push_back({.spots = section.observations, .positions = std::move(positions)});
    }
    return placements;
}

QString nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Neighbours:
        return Tr::tr("Finding neighbouring spots");
    case Stage::Archetypes:
        return Tr::tr("Finding archetypes");
    case Stage::Start:
        return Tr::tr("Estimating cell states");
    case Stage::Refinement:
        return Tr::tr("Refining cell states");
    case Stage::States:
        return Tr::tr("Checking cell states");
    case Stage::Hubs:
        return Tr::tr("Finding hubs");
    case Stage::Map:
        break;
    }
    return Tr::tr("Laying out the UMAP");
}

Watcher watcherOf(Progress& progress)
{
    const auto beginStage = [&progress](Stage stage, double end) {
        progress.beginStage(nameOf(stage), 1 - ((1 - readingShare) * (1 - end)));
    };
    return {.beginStage = beginStage,
            .advance = progress.checkpoint(),
            .lossSoFar = [&progress](const std::vector<double>& loss) { progress.preview(lossPiece(loss)); }};
}

QStringList warningsAbout(const Deconvolution& deconvolution, const Counts& counts, const Options& options)
{
    QStringList warnings;
    if (const auto empty = counts.spotCount() - std::ssize(counts.filledSpots); empty > 0) {
        warnings << Tr::tr("Spots with no counts in the genes used: %1. Their shares are estimated from their "
                           "neighbours, or from the average spot.")
                        .arg(empty);
    }
    if (const auto found = std::ssize(deconvolution.hubs.sizes); found < options.hubs.value_or(0))
        warnings << Tr::tr("The spots differ too little to form the hubs asked for. Hubs found: %1.").arg(found);
    return warnings;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    QStringList warnings;
    const Options options = optionsOf(input, warnings);
    checkValues(dataset);

    progress.beginStage(Tr::tr("Choosing genes"), readingShare);
    const Checkpoint checkpoint = progress.checkpoint();
    const Eigen::VectorXf totals = featureTotals(*dataset.matrix, partOf(checkpoint, 0, 0.3));
    std::vector<MarkedState> marked;
    if (options.mode != Mode::Archetypes && totals.sum() > 0)
        marked = matchMarkers(input.geneSets["markers"], dataset, totals, warnings);
    std::vector<int> required;
    for (const MarkedState& state : marked)
        required.insert(required.end(), state.features.begin(), state.features.end());
    const Counts counts =
        selectCounts(*dataset.matrix, totals, required, input.values["genes"].toInt(), partOf(checkpoint, 0.3, 1));
    checkSize(dataset, counts, options);
    Markers markers;
    for (const MarkedState& state : marked)
        markers.push_back(counts.genesOf(state.features));

    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    const Deconvolution deconvolution =
        deconvolve(counts, placementsOf(dataset), markers, options, workers, watcherOf(progress));
    Result result = report(deconvolution, dataset, counts, marked);
    result.warnings << warnings << warningsAbout(deconvolution, counts, options);
    progress.advance(1);
    return result;
}

std::vector<Parameter> parameters()
{
    return {
        {.name = "markers",
         .label = Tr::tr("Markers"),
         .help = Tr::tr("Genes that mark each cell state. Without them, states are found from the data and shown with "
                        "their top genes."),
         .type = Parameter::Type::GeneSets},
        {.name = "mode",
         .label = Tr::tr("Find states from"),
         .help =
             Tr::tr("Archetypes are the most extreme spots of this tissue. With both, each state's markers gain the "
                    "genes of its archetype. Left unset, markers are used if there are any."),
         .type = Parameter::Type::Choice,
         .choices = {{.value = "markers", .label = Tr::tr("Markers")},
                     {.value = "archetypes", .label = Tr::tr("Archetypes")},
                     {.value = "both", .label = Tr::tr("Markers and archetypes")}}},
        {.name = "states",
         .label = Tr::tr("Number of states"),
         .help = Tr::tr("How many archetypes to find; without markers each becomes a state. More give finer states. "
                        "Left unset, it is chosen from the data."),
         .minimum = 2,
         .maximum = 50},
        {.name = "hubs",
         .label = Tr::tr("Number of hubs"),
         .help = Tr::tr("How many groups of spots with like composition to form. More give smaller territories. Left "
                        "unset, it is chosen from the data."),
         .minimum = 1,
         .maximum = 50},
        {.name = "genes",
         .label = Tr::tr("Genes"),
         .help = Tr::tr("How many of the most abundant genes to use, besides the markers. More take longer."),
         .defaultValue = 2000,
         .minimum = 100,
         .maximum = 20000,
         .advanced = true},
    };
}

} // namespace

Analysis deconvolveAnalysis()
{
    return {.command = "deconvolve",
            .title = Tr::tr("Deconvolve spots"),
            .method = "Starfysh",
            .verb = Tr::tr("Deconvolve"),
            .summary = Tr::tr("Estimates each cell state's share of the RNA in every spot, and groups spots of like "
                              "composition into hubs."),
            .parameters = parameters(),
            .run = run};
}

} // namespace tissuary
