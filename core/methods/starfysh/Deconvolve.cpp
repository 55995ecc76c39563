#include "core/methods/starfysh/Deconvolve.h"

#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/starfysh/MarkerMatch.h"
#include "core/methods/starfysh/Parameters.h"
#include "core/methods/starfysh/Profiles.h"
#include "core/methods/starfysh/Report.h"
#include "core/methods/starfysh/Sections.h"
#include "core/methods/starfysh/Start.h"
#include "core/methods/starfysh/SuitedMarkers.h"
#include "core/methods/starfysh/hubs/HubPieces.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace starfysh;

/// With fewer, neither profiles nor the agreement of markers can be told from chance.
constexpr int fewestSpots = 20;
constexpr double bytesPerSpot = 2000;
// Where the fit itself begins and ends, as fractions of the whole.
constexpr double fitBegins = 0.06;
constexpr double fitEnds = 0.75;
constexpr double hubsBegin = 0.8;

std::optional<int> optionalInteger(const AnalysisInput& input, const QString& name)
{
    return input.values.contains(name) ? std::optional(input.values[name].toInt()) : std::nullopt;
}

Mode modeOf(const AnalysisInput& input, QStringList& warnings)
{
    const bool hasMarkers = input.geneSets.contains("markers");
    const bool hasReference = input.datasets.contains("reference");
    const char* usual = hasMarkers ? "markers" : "archetypes";
    const QString mode = input.values.value("mode", hasReference ? "reference" : usual).toString();
    const bool usesMarkers = mode == "markers" || mode == "both";
    if (usesMarkers && !hasMarkers) {
        throw InputError(
            Tr::tr("The mode \"%1\" needs markers. Give a marker table, or choose the mode \"archetypes\".").arg(mode));
    }
    if (mode == "reference" && !hasReference)
        throw InputError(Tr::tr("The mode \"reference\" needs labelled cells, or a table of genes by cell types."));
    if (hasMarkers && !usesMarkers)
        warnings << Tr::tr("The markers were not used, because the mode is \"%1\".").arg(mode);
    if (hasReference && mode != "reference")
        warnings << Tr::tr("The reference was not used, because the mode is \"%1\".").arg(mode);
    return QHash<QString, Mode>{{"archetypes", Mode::Archetypes}, {"both", Mode::Both}, {"reference", Mode::Reference}}
        .value(mode, Mode::Markers);
}

Options optionsOf(const AnalysisInput& input, QStringList& warnings)
{
    const auto names = [&input](const QString& name) { return namesIn(input.values.value(name).toString()); };
    Options options{.mode = modeOf(input, warnings),
                    .archetypes = optionalInteger(input, "states"),
                    .neighbours = input.values["neighbours"].toBool(),
                    .newStates = input.values["new-states"].toInt(),
                    .regrouping = {.split = names("split"), .merge = names("merge")},
                    .seed = input.seed};
    if (options.mode != Mode::Archetypes && options.archetypes)
        warnings << Tr::tr("The markers decide the states, so the number given applies to the archetypes alone.");
    if ((options.mode == Mode::Archetypes && input.values.contains("add-state")) ||
        (options.mode == Mode::Reference && options.newStates > 0)) {
        throw InputError(Tr::tr("States cannot be added in that way here. With a reference, add a state by its genes; "
                                "with archetypes, raise the number of states."));
    }
    return options;
}

void checkSize(const AnalysisInput& input, const Counts& counts, const Options& options)
{
    const Dataset& dataset = *input.dataset;
    const int filled = static_cast<int>(counts.filledSpots.size());
    if (filled < fewestSpots || counts.geneCount() < 2) {
        throw InputError(
            dataset.source(),
            Tr::tr("It has too few counts to deconvolve (spots with counts: %1; genes with counts: %2). "
                   "Open data with at least %3 such spots and 2 such genes.")
                .arg(QString::number(filled), QString::number(counts.geneCount()), QString::number(fewestSpots)));
    }
    if (std::max(options.archetypes.value_or(0), input.values.value("hubs").toInt()) > filled) {
        throw InputError(
            dataset.source(),
            Tr::tr("Only %1 of its spots have counts. Ask for no more states or hubs than that.").arg(filled));
    }
}

QString nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Neighbours:
        return Tr::tr("Finding neighbouring spots");
    case Stage::Archetypes:
        return Tr::tr("Finding archetypes");
    case Stage::Markers:
    case Stage::Start:
        return Tr::tr("Estimating cell states");
    case Stage::Refinement:
        return Tr::tr("Refining cell states");
    case Stage::States:
        return Tr::tr("Checking cell states");
    case Stage::Map:
        break;
    }
    return Tr::tr("Laying out the UMAP");
}

Watcher watcherOf(Progress& progress, const QStringList& states)
{
    const auto beginStage = [&progress](Stage stage, double end) {
        progress.beginStage(nameOf(stage), fitBegins + ((fitEnds - fitBegins) * end));
    };
    return {.beginStage = beginStage,
            .advance = progress.checkpoint(),
            .lossSoFar =
                [&progress](const std::vector<double>& loss) {
                    progress.preview(lossPiece(Tr::tr("Loss per spot"), loss));
                },
            .firstShares =
                [&progress, states](const RowMatrix& shares) {
                    progress.preview(
                        {.name = {}, .title = {}, .kind = Piece::Kind::Shares, .table = tableOf(shares, states)});
                }};
}

/// Throws InputError if they are too few for a fit, or too many for the memory.
Counts countsFor(const AnalysisInput& input, const Eigen::VectorXf& totals, const std::vector<MarkedState>& marked,
                 const Options& options, const Checkpoint& checkpoint)
{
    std::vector<int> required;
    for (const MarkedState& state : marked)
        required.insert(required.end(), state.features.begin(), state.features.end());
    Counts counts = selectCounts(*input.dataset->matrix, totals, required, input.values["genes"].toInt(), checkpoint);
    checkSize(input, counts, options);
    double entries = 0;
    for (const int spot : counts.filledSpots)
        entries += static_cast<double>(counts.values.row(spot).values.size());
    // The fit holds two changed copies of the counts at a time.
    requireMemory((8 * entries) + (bytesPerSpot * counts.spotCount()), input.dataset->source());
    return counts;
}

/// Reads the reference into `study`, and returns its types with the markers that it gives them.
std::vector<MarkedState> typesOfReference(const AnalysisInput& input, const Eigen::VectorXf& totals, SpotData& study,
                                          QStringList& warnings, Workers& workers, const Checkpoint& checkpoint)
{
    const Dataset& dataset = *input.dataset;
    std::vector<bool> usable;
    for (const QString& symbol : dataset.features.symbols())
        usable.push_back(shapesStates(symbol));
    const ReferenceCells cells = readReferenceCells(input, usable, warnings, workers);
    const Reference& reference = study.reference = summariseReference(cells, workers, partOf(checkpoint, 0, 0.8));
    if (totals(reference.features).sum() <= 0) {
        throw InputError(input.datasets["reference"]->source(),
                         Tr::tr("None of the genes that tell its types apart has counts in %1.").arg(dataset.name));
    }
    if (reference.cellSizes.size() == 0) {
        warnings << Tr::tr("The reference has no raw counts of single cells, so all cells are taken to hold as much "
                           "RNA, and the shares of cells equal those of RNA.");
    }
    study.referenceCounts = readValues(*dataset.matrix, indices(dataset.observationCount()), reference.features,
                                       workers, partOf(checkpoint, 0.8, 1));
    std::vector<MarkedState> types;
    for (int type = 0; type < cells.types.size(); ++type) {
        MarkedState& state = types.emplace_back(cells.types[type]);
        for (const int gene : reference.markers[type]) {
            if (const int feature = reference.features[gene]; totals[feature] > 0)
                state.features.push_back(feature);
            else
                state.unmatched << dataset.features.symbols()[feature];
        }
    }
    return types;
}

Result cellStates(const AnalysisInput& input, Workers& workers, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    QStringList warnings;
    Options options = optionsOf(input, warnings);
    requireCounts(dataset, Tr::tr("deconvolution"));

    progress.beginStage(Tr::tr("Choosing genes"), fitBegins / 3);
    const Checkpoint checkpoint = progress.checkpoint();
    const Eigen::VectorXf allTotals = featureTotals(*dataset.matrix, checkpoint);
    const Eigen::VectorXf totals = withoutMitochondrial(allTotals, dataset);
    SpotData study{.sections = {}, .samples = samplesOf(dataset), .genes = {}, .states = {}};
    std::vector<MarkedState> marked;
    if (options.mode != Mode::Archetypes && totals.sum() > 0) {
        progress.beginStage(Tr::tr("Matching genes"), 2 * fitBegins / 3);
        marked = options.mode == Mode::Reference ? typesOfReference(input, totals, study, warnings, workers, checkpoint)
                                                 : matchMarkers(input.geneSets["markers"], dataset, totals, warnings);
        for (const QString& typed : input.values["add-state"].toStringList()) {
            const MarkedState state = typedState(typed, dataset, totals);
            const auto listed = std::ranges::find(marked, state.name, &MarkedState::name);
            if (listed != marked.end() && options.mode != Mode::Reference)
                *listed = state;
            else
                marked.push_back(state);
        }
    }
    progress.beginStage(Tr::tr("Reading the histology"), fitBegins);
    Counts counts;
    Sections sections;
    workers.together(
        {[&] {
             counts = countsFor(input, totals, marked, options, [&progress](double) { progress.throwIfCancelled(); });
         },
         [&] { sections = readSections(dataset, input.values["histology"].toBool(), warnings, workers, checkpoint); }});
    study.sections = std::move(sections.placements);
    for (const int feature : counts.features)
        study.genes << dataset.features.symbols()[feature];
    for (const MarkedState& state : marked)
        study.states.push_back(
            {.name = state.name, .markers = counts.genesOf(state.features), .unmatched = state.unmatched});
    options.tumour = tumourNames(study.states, input.values["tumour"].toString(), input.values["has-tumour"].toBool());
    if (input.values["has-tumour"].toBool() && options.tumour.isEmpty()) {
        throw InputError(Tr::tr("No state is named as epithelium or as a tumour. Name the tumour's states (--tumour), "
                                "or fit once and right-click one."));
    }
    Extras extras{.genes = study.genes, .profiles = {}, .nuclei = std::move(sections.nuclei)};

    if (options.mode != Mode::Reference)
        extras.listed = namesOf(study.states);
    const Watcher watcher = watcherOf(progress, namesOf(withUnexplained(study.states)));
    const Deconvolution deconvolution = deconvolve(counts, std::move(study), options, workers, watcher);
    progress.beginStage(Tr::tr("Finding each state's expression"), hubsBegin);
    extras.profiles =
        profilesOfAllFeatures(*dataset.matrix, allTotals, counts, deconvolution.fitted.mixture, workers, checkpoint);
    Result result = report(deconvolution, dataset, extras);
    result.warnings << warnings;
    if (const auto empty = counts.spotCount() - std::ssize(counts.filledSpots); empty > 0) {
        result.warnings << Tr::tr("Spots with no counts in the genes used: %1. Their shares are estimated from their "
                                  "neighbours, or from the average spot.")
                               .arg(empty);
    }
    return result;
}

Result withHubs(Result result, const AnalysisInput& input, Workers& workers, Progress& progress)
{
    progress.beginStage(Tr::tr("Finding hubs"), 1);
    setHubs(result, input, workers, progress.checkpoint());
    progress.advance(1);
    return result;
}

/// With the built-in markers that suit the tissue, unless the other settings ask for no markers.
AnalysisInput withSuitedMarkers(AnalysisInput input, Workers& workers, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    input.values.remove("markers");
    const QString mode = input.values.value("mode").toString();
    if (mode != u"markers" && mode != u"both" &&
        (!mode.isEmpty() || input.datasets.contains("reference") || input.values.contains("states")))
        return input;
    requireCounts(dataset, Tr::tr("deconvolution"));
    progress.beginStage(Tr::tr("Matching genes"), fitBegins / 4);
    const Checkpoint checkpoint = [&progress](double) { progress.throwIfCancelled(); };
    const Eigen::VectorXf totals = withoutMitochondrial(featureTotals(*dataset.matrix, checkpoint), dataset);
    if (const std::optional<GeneSets> suited = suitedMarkers(dataset, totals, workers, checkpoint)) {
        input.values["markers"] = suited->source;
        input.geneSets["markers"] = *suited;
    }
    return input;
}

Result run(const AnalysisInput& asked, Progress& progress)
{
    Workers workers(asked.threads, [&progress] { progress.throwIfCancelled(); });
    const bool chooses = asked.values.contains("markers") && !asked.geneSets.contains("markers");
    const AnalysisInput input = chooses ? withSuitedMarkers(asked, workers, progress) : asked;
    Result result = withHubs(cellStates(input, workers, progress), input, workers, progress);
    if (chooses)
        result.run.parameters["markers"] = input.values.value("markers");
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    return withHubs(*input.earlier, input, workers, progress);
}

Presentation presentation()
{
    return {
        .page = "deconvolution.md",
        .citation = Tr::tr(
            "It follows Starfysh (He, Jin, Nazaret et al., Nature Biotechnology, 2024, doi:10.1038/s41587-024-02173-8)."),
        .firstFor = {DataKind::Spots},
        .columns = {{"archetype", Tr::tr("Archetype")},
                    {"class", Tr::tr("Class")},
                    {"given_markers", Tr::tr("Markers")},
                    {"grouped_by", Tr::tr("Grouped by")},
                    {"neighbours", Tr::tr("Neighbours")},
                    {"parent", Tr::tr("Parent")},
                    {"patients", Tr::tr("Patients")},
                    {"stability", Tr::tr("Stability")},
                    {"within_states", Tr::tr("Within states")},
                    {"*/misfit", Tr::tr("Poor fit")},
                    {"*/density", Tr::tr("Tissue density")},
                    {"*/nuclei", Tr::tr("Nuclei")},
                    {"cell_counts/*", Tr::tr("Number of %1")},
                    {"hub_class/*", Tr::tr("Class of the hub")},
                    {"*/entropy", Tr::tr("Mixing entropy")},
                    {"*/cluster", Tr::tr("Clusters of the mixing")},
                    {"*/archetype", Tr::tr("Archetypes")},
                    {"*/mixing_entropy", Tr::tr("Mixing of samples")},
                    {"uncertainty/*", Tr::tr("Uncertainty of %1")},
                    {"lower/*", Tr::tr("Lower 95% limit of %1")},
                    {"upper/*", Tr::tr("Upper 95% limit of %1")},
                    {"cell_proportions/*", Tr::tr("Share of cells: %1")}},
        .remedies = {{Tr::tr("These archetypes match no state, and can be added as new states: %1").section("%1", 0, 0),
                      Tr::tr("Show the archetypes"), "archetypes"}}};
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
            .outputs = {"proportions", "latent", "umap", "umap_landmarks", "states", "lower", "upper", "uncertainty",
                        "spots", "archetypes", "profiles", "loss", "hub_settings", "hubs", "hub_stability",
                        "hub_composition", "reference:cell_proportions"},
            .presentation = presentation(),
            .run = run,
            .revise = revise,
            .memory = Footprint{.perObservation = bytesPerSpot}};
}

} // namespace tissuary
