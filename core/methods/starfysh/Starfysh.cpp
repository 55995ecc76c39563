#include "core/methods/starfysh/Starfysh.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/Umap.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tissuary::starfysh {
namespace {

/// Where `stage` ends, by the share of the time that each stage takes on a Visium section.
double endOf(Stage stage, Mode mode)
{
    const double start = mode == Mode::Markers ? 8 : 18;
    const std::array<double, 7> weights{2, 12, start, 42, 2, 10, 24};
    return std::accumulate(weights.begin(), weights.begin() + static_cast<int>(stage) + 1, 0.0) /
           std::accumulate(weights.begin(), weights.end(), 0.0);
}

Mixture afterRounds(LinearMixture fit, int rounds, const Checkpoint& checkpoint)
{
    for (int round = 0; round < rounds; ++round) {
        checkpoint(static_cast<double>(round) / rounds);
        fit.step();
    }
    return fit.mixture();
}

SpotGroups archetypesOf(const Counts& counts, const Options& options, Workers& workers, const Checkpoint& checkpoint)
{
    // With markers alone, archetypes serve only as marks on the map, which more would crowd.
    const int most = options.mode == Mode::Markers ? 10 : 20;
    const int count = options.archetypes
                          ? *options.archetypes
                          : countArchetypes(counts, most, options.seed, workers, partOf(checkpoint, 0, 0.4));
    return findArchetypes(counts, std::min(count, static_cast<int>(counts.filledSpots.size())), options.seed, workers,
                          partOf(checkpoint, 0.4, 1));
}

/// Puts the states, and the archetypes that they began from, in order of falling share.
void orderByShare(VariationalResult& fit, SpotGroups& archetypes)
{
    const std::vector<int> order = largest(columnMeans(fit.mixture.shares), columnCount(fit.mixture.shares));
    const SpotGroups before = archetypes;
    std::ranges::transform(order, archetypes.begin(), [&before](int state) { return before[state]; });
    fit.mixture = {.shares = fit.mixture.shares(Eigen::all, order), .profiles = rowsOf(fit.mixture.profiles, order)};
    fit.centres = rowsOf(fit.centres, order);
}

Markers joined(Markers markers, const Markers& added)
{
    for (std::size_t state = 0; state < markers.size(); ++state) {
        markers[state].insert(markers[state].end(), added[state].begin(), added[state].end());
        std::ranges::sort(markers[state]);
    }
    return markers;
}

/// Reads the archetypes of `result`, and fills in its added markers.
Mixture startingMixture(const Counts& counts, const Tissue& tissue, const Markers& markers, const Options& options,
                        Deconvolution& result, Workers& workers, const Checkpoint& checkpoint)
{
    if (options.mode == Mode::Archetypes) {
        result.addedMarkers.resize(result.archetypes.size());
        return afterRounds(LinearMixture::fromSpots(counts, tissue, result.archetypes, workers),
                           options.roundsWithoutMarkers, checkpoint);
    }
    const auto fit = [&](const Markers& lists, double begin, double end) {
        return afterRounds(LinearMixture::fromMarkers(counts, tissue, lists, workers), options.roundsWithMarkers,
                           partOf(checkpoint, begin, end));
    };
    if (options.mode == Mode::Markers) {
        result.addedMarkers.resize(markers.size());
        return fit(markers, 0, 1);
    }
    result.addedMarkers = markersFromArchetypes(counts, markers, fit(markers, 0, 0.5), result.archetypes);
    return fit(joined(markers, result.addedMarkers), 0.5, 1);
}

VariationalResult refined(const Counts& counts, Mixture start, const Options& options, Workers& workers,
                          const Watcher& watcher)
{
    VariationalOptions variational = options.variational;
    variational.seed = options.seed;
    VariationalFit fit(counts, std::move(start), variational, workers);
    while (!fit.finished()) {
        watcher.advance(fit.fractionDone());
        const std::size_t epochs = fit.lossByEpoch().size();
        fit.step();
        if (fit.lossByEpoch().size() > epochs)
            watcher.lossSoFar(fit.lossByEpoch());
    }
    return fit.snapshot();
}

} // namespace

Deconvolution deconvolve(const Counts& counts, const std::vector<Placement>& sections, const Markers& markers,
                         const Options& options, Workers& workers, const Watcher& watcher)
{
    const auto begin = [&](Stage stage) { watcher.beginStage(stage, endOf(stage, options.mode)); };
    Deconvolution result;
    begin(Stage::Neighbours);
    const Tissue tissue(counts.spotCount(), sections, workers, watcher.advance);
    begin(Stage::Archetypes);
    result.archetypes = archetypesOf(counts, options, workers, watcher.advance);
    begin(Stage::Start);
    Mixture start = startingMixture(counts, tissue, markers, options, result, workers, watcher.advance);

    begin(Stage::Refinement);
    result.fit = refined(counts, std::move(start), options, workers, watcher);
    if (options.mode == Mode::Archetypes)
        orderByShare(result.fit, result.archetypes);
    const Mixture& mixture = result.fit.mixture;
    begin(Stage::States);
    result.states =
        summariseStates(counts, mixture, options.mode == Mode::Archetypes ? Markers(result.archetypes.size()) : markers,
                        watcher.advance);
    begin(Stage::Hubs);
    result.hubs = findHubs(counts, tissue, mixture.shares, options.hubs, options.seed, workers, watcher.advance);
    begin(Stage::Map);
    result.map = umap(result.fit.latent, {.seed = options.seed}, workers, watcher.advance);
    return result;
}

} // namespace tissuary::starfysh
