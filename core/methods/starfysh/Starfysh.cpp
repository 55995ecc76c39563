#include "core/methods/starfysh/Starfysh.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/starfysh/Evidence.h"
#include "core/methods/starfysh/Start.h"
#include "core/methods/starfysh/model/Prior.h"
#include "core/methods/starfysh/model/SampleEffects.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Umap.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tissuary::starfysh {
namespace {

/// Where `stage` ends, by the share of the time that each stage takes on a Visium section.
double endOf(Stage stage, Mode mode)
{
    const bool marked = mode == Mode::Markers || mode == Mode::Both;
    const double start = mode == Mode::Reference ? 80 : 14;
    const std::array<double, 7> weights{2, marked ? 14.0 : 0, 12, mode == Mode::Markers ? 2 : start, 42, 5, 24};
    return std::accumulate(weights.begin(), weights.begin() + static_cast<int>(stage) + 1, 0.0) /
           std::accumulate(weights.begin(), weights.end(), 0.0);
}

SpotGroups archetypesOf(const Counts& counts, const Options& options, Workers& workers, const Checkpoint& checkpoint)
{
    // With markers alone, archetypes are also marks on the map, which more would crowd.
    const int most = options.mode == Mode::Markers || options.mode == Mode::Reference ? 10 : 20;
    const int count = options.archetypes
                          ? *options.archetypes
                          : countArchetypes(counts, most, options.seed, workers, partOf(checkpoint, 0, 0.4));
    return findArchetypes(counts, std::min(count, static_cast<int>(counts.filledSpots.size())), options.seed, workers,
                          partOf(checkpoint, 0.4, 1));
}

/// Puts the states, and the archetypes that they began from, in order of falling share, and names them.
Start statesOfArchetypes(VariationalResult& model, const Setting& setting)
{
    const std::vector<int> order = largest(columnMeans(model.mixture.shares), columnCount(model.mixture.shares));
    model.mixture = {.shares = model.mixture.shares(Eigen::indexing::all, order),
                     .profiles = rowsOf(model.mixture.profiles, order)};
    model.centres = rowsOf(model.centres, order);
    const Counts& counts = *setting.counts;
    const RowMatrix noStates = RowMatrix::Ones(counts.spotCount(), 2);
    std::vector<State> states;
    Markers markers(order.size() + 1);
    SpotGroups ordered;
    for (int k = 0; k < std::ssize(order); ++k) {
        const std::vector<int> genes = topGenesOfState(model.mixture.profiles, k);
        states.push_back({.name = withGenes(QString("State %1").arg(k + 1), genes, setting.study->genes),
                          .found = varyTogether(*setting.raw, noStates, 0, genes, true)});
        markers[k] = genes;
        ordered.push_back((*setting.archetypes)[order[k]]);
    }
    Mixture mixture{.shares = sideBySide(model.mixture.shares, RowMatrix::Constant(counts.spotCount(), 1, 1e-6F)),
                    .profiles =
                        sideBySide(model.mixture.profiles.transpose(), counts.geneShares.transpose()).transpose()};
    const int samples = std::ranges::max(setting.study->samples) + 1;
    return {.fitted = {.states = withUnexplained(states),
                       .mixture = std::move(mixture),
                       .archetypes = matchArchetypes(ordered, counts, {}, model.mixture.shares)},
            .markers = markers,
            .floors = RowMatrix::Zero(samples, std::ssize(order) + 1),
            .credit = RowMatrix::Ones(samples, std::ssize(order) + 1)};
}

/// Leaves each state the share that its markers speak for. One that is then large in no
/// spot is not found.
void keepEarnedShares(Start& start, const Setting& setting)
{
    constexpr int richestSpots = 5;
    constexpr float leastShare = 0.05F;
    constexpr float leastTumourShare = 0.25F;
    std::vector<State>& states = start.fitted.states;
    Mixture& mixture = start.fitted.mixture;
    ShareBounds(*setting.raw, setting.study->samples, start.markers, start.floors, *setting.workers)
        .boundSpots(mixture);
    discount(mixture, rowsOf(start.credit, setting.study->samples));
    const std::vector<int> tumour = tumourStates(states, setting.options->tumour);
    for (int k = 0; k < std::ssize(states); ++k) {
        const Eigen::VectorXf shares = mixture.shares.col(k);
        states[k].found = states[k].found && shares(largest(shares, richestSpots)).mean() >=
                                                 (std::ranges::count(tumour, k) > 0 ? leastTumourShare : leastShare);
    }
}

VariationalResult refined(const Counts& counts, const Tissue& tissue, Mixture start, const Options& options,
                          Workers& workers, const Watcher& watcher)
{
    VariationalOptions variational = options.variational;
    variational.seed = options.seed;
    // A reference knows the profiles better than the spots do, so the model only learns the latent space.
    if (options.mode == Mode::Reference)
        variational.shareRate = 0;
    VariationalFit fit(counts, tissue, std::move(start), variational, workers);
    while (!fit.finished()) {
        watcher.advance(fit.fractionDone());
        const std::size_t epochs = fit.lossByEpoch().size();
        fit.step();
        if (fit.lossByEpoch().size() > epochs)
            watcher.lossSoFar(fit.lossByEpoch());
    }
    return fit.snapshot();
}

void judgeStates(Deconvolution& result, const Counts& counts, const Tissue& tissue, Workers& workers,
                 const Checkpoint& checkpoint)
{
    const Mixture& mixture = result.fitted.mixture;
    std::vector<State>& states = result.fitted.states;
    const Eigen::VectorXf misfit = misfitOf(counts, mixture, workers);
    if (result.misfit.size() == 0)
        result.misfit = misfit;
    result.uncertainty = uncertaintyOf(counts, mixture, misfit, workers, checkpoint);
    for (int j = 0; j < std::ssize(states); ++j) {
        for (int k = 0; k < j; ++k) {
            if (states[j].found && states[k].found && areConfused(j, k, mixture.shares, result.uncertainty)) {
                states[j].confusedWith.push_back(k);
                states[k].confusedWith.push_back(j);
            }
        }
    }
    result.imageExplains.resize(std::ssize(tissue.sections()), mixture.shares.cols());
    for (int section = 0; section < result.imageExplains.rows(); ++section) {
        const Placement& placement = tissue.sections()[section];
        result.imageExplains.row(section) = imageExpert(mixture.shares, placement).explained;
        result.imageExplainsWithin.push_back(
            placement.pictured.empty() ? 0 : result.model.imageNarrowing[placement.spots[placement.pictured.front()]]);
    }
}

void checkTumour(const std::vector<State>& states, const QStringList& named)
{
    for (const QString& name : named) {
        if (tumourStates(states, {name}).empty()) {
            throw InputError(Tr::tr("There is no state \"%1\" to take as the tumour. Name one of these: %2.")
                                 .arg(name, namesOf(states).join("; ")));
        }
    }
}

} // namespace

Deconvolution deconvolve(const Counts& raw, SpotData study, const Options& options, Workers& workers,
                         const Watcher& watcher)
{
    const auto begin = [&](Stage stage) { watcher.beginStage(stage, endOf(stage, options.mode)); };
    Deconvolution result;
    // Other states get their names only in the fit.
    if (options.mode != Mode::Archetypes && options.newStates == 0 && options.regrouping.split.isEmpty() &&
        options.regrouping.merge.isEmpty())
        checkTumour(study.states, options.tumour);
    begin(Stage::Neighbours);
    const Tissue tissue(raw.spotCount(), std::move(study.sections), workers, options.neighbours, watcher.advance);
    const bool fromMarkers = options.mode == Mode::Markers || options.mode == Mode::Both;
    begin(fromMarkers ? Stage::Markers : Stage::Archetypes);
    MarkerShares first;
    if (fromMarkers) {
        const std::vector<State> states = withUnexplained(study.states);
        first = sharesFromMarkers(raw, study.samples, markersOf(states), epitheliaOf(states, options.tumour), workers);
    }
    const bool severalSamples = std::ranges::min(study.samples) < std::ranges::max(study.samples);
    const double levelling = severalSamples ? 0.5 : 0;
    Counts levelled;
    if (severalSamples) {
        const Checkpoint part = partOf(watcher.advance, 0, levelling);
        levelled = fromMarkers ? withoutSampleEffects(raw, study.samples, first, workers, part)
                               : withoutSampleEffects(raw, study.samples, options.seed, workers, part);
    }
    const Counts& counts = severalSamples ? levelled : raw;
    SpotGroups groups;
    const Setting setting{&raw, &counts, &tissue, &study, &groups, &options, &workers};
    Start start;
    // The markers come first, so that the tissue can follow an edit of them.
    if (fromMarkers) {
        start = fitToMarkers(setting, withUnexplained(study.states), first, partOf(watcher.advance, levelling, 1),
                             [&](Start draft) {
                                 keepEarnedShares(draft, setting);
                                 watcher.firstShares(draft.fitted.mixture.shares);
                             });
        begin(Stage::Archetypes);
    }
    groups = archetypesOf(counts, options, workers, partOf(watcher.advance, fromMarkers ? 0 : levelling, 1));

    begin(Stage::Start);
    if (fromMarkers) {
        start = withArchetypes(setting, std::move(start), watcher.advance);
    } else if (options.mode == Mode::Reference) {
        start = startFromReference(setting, watcher.advance);
    } else {
        start.fitted.mixture = LinearMixture::fromSpots(counts, tissue, groups, workers)
                                   .after(options.roundsWithoutMarkers, watcher.advance);
    }

    begin(Stage::Refinement);
    result.model = refined(counts, tissue, std::move(start.fitted.mixture), options, workers, watcher);
    start.fitted.mixture = result.model.mixture;
    if (options.mode == Mode::Archetypes)
        start = statesOfArchetypes(result.model, setting);
    begin(Stage::States);
    keepEarnedShares(start, setting);
    FittedStates& fitted = result.fitted = std::move(start.fitted);
    result.misfit = start.misfit;
    regroup(fitted, options.regrouping, counts, tissue, options.seed, workers, partOf(watcher.advance, 0, 0.5));
    checkTumour(fitted.states, options.tumour);
    summariseStates(fitted.states, raw, fitted.mixture, workers, partOf(watcher.advance, 0.5, 0.65));
    judgeStates(result, counts, tissue, workers, partOf(watcher.advance, 0.65, 1));
    result.intervals = intervalsOf(fitted.mixture.shares, result.uncertainty.deviations);
    result.density = densityOf(raw, study.samples, tissue);

    begin(Stage::Map);
    const Neighbours nearest =
        nearestNeighbours(result.model.latent, {.count = entropyNeighbours, .seed = options.seed}, workers,
                          partOf(watcher.advance, 0, 0.2));
    if (severalSamples)
        result.mixingEntropy = mixingEntropy(nearest, study.samples);
    result.map = umap(result.model.latent, nearest, {.seed = options.seed}, workers, partOf(watcher.advance, 0.2, 1));
    return result;
}

} // namespace tissuary::starfysh
