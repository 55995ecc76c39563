#include "core/methods/starfysh/Start.h"

#include "core/methods/starfysh/Evidence.h"
#include "core/methods/starfysh/reference/ReferenceShares.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

Markers refinedMarkers(const std::vector<State>& states)
{
    Markers markers;
    for (const State& state : states) {
        std::vector<int>& genes = markers.emplace_back(state.added);
        std::ranges::set_difference(state.markers, state.dropped, std::back_inserter(genes));
        std::ranges::sort(genes);
    }
    return markers;
}

/// Makes states of at most `count` unmatched archetypes, marked by their top genes. Variants of one go with it.
void adoptArchetypes(FittedStates& fitted, int count, const QStringList& genes)
{
    fitted.states.pop_back();
    const int firstNew = static_cast<int>(fitted.states.size());
    for (Archetype& archetype : fitted.archetypes) {
        const int added = static_cast<int>(fitted.states.size()) - firstNew;
        if (archetype.state >= 0 || archetype.topGenes.empty())
            continue;
        if (archetype.parent >= 0 && fitted.archetypes[archetype.parent].state >= firstNew) {
            archetype.state = fitted.archetypes[archetype.parent].state;
        } else if (added < count) {
            archetype.state = firstNew + added;
            fitted.states.push_back(
                {.name = withGenes(QString("New state %1").arg(added + 1), archetype.topGenes, genes),
                 .markers = archetype.topGenes});
            sortUnique(fitted.states.back().markers);
        }
    }
    fitted.states.push_back(unexplainedState());
}

/// A reference of few genes does not see a type that expresses none of them. That shows as spots in which those genes
/// hold less of the counts, and goes to Unexplained.
RowMatrix withRemainder(RowMatrix shares, const Counts& raw, const SparseRows& referenceCounts, Workers& workers)
{
    const Eigen::VectorXf seen = referenceCounts.times(RowMatrix::Ones(referenceCounts.columnCount(), 1), workers);
    if (3 * seen.sum() > raw.totals.sum())
        return shares;
    if (const auto remainder = remainderOf(raw, shares.leftCols(shares.cols() - 1).array().colwise() * seen.array())) {
        const Eigen::ArrayXf kept = (raw.totals.array() > 0)
                                        .select((1 - remainder->array()) / (1.000001F - shares.rightCols(1).array()), 1)
                                        .min(1);
        shares.leftCols(shares.cols() - 1).array().colwise() *= kept;
        shares.rightCols(1) = (1 - shares.leftCols(shares.cols() - 1).rowwise().sum().array()).max(1e-6F);
    }
    return shares;
}

} // namespace

std::vector<State> withUnexplained(std::vector<State> states)
{
    states.push_back(unexplainedState());
    makeNamesUnique(states);
    return states;
}

Start fitToMarkers(const Setting& setting, std::vector<State> states, const MarkerShares& marked,
                   const Checkpoint& checkpoint, const std::function<void(Start)>& halfway)
{
    for (std::size_t k = 0; k < marked.roles.size(); ++k)
        states[k].found = marked.roles[k] == Role::Marked;
    const ShareBounds bounds(*setting.raw, setting.study->samples, marked.markers, marked.floors, *setting.workers);
    LinearMixture fit = LinearMixture::fromMarkers(*setting.counts, *setting.tissue, marked, bounds, *setting.workers);
    const int rounds = setting.options->roundsWithMarkers;
    Start start{.fitted = {.states = std::move(states),
                           .mixture = fit.after(rounds / 2, partOf(checkpoint, 0, 0.5)),
                           .archetypes = {}},
                .markers = marked.markers,
                .floors = marked.floors,
                .credit = marked.credit.replicate(marked.floors.rows(), 1)};
    halfway(start);
    start.fitted.mixture = fit.after(rounds - (rounds / 2), partOf(checkpoint, 0.5, 1));
    return start;
}

Start withArchetypes(const Setting& setting, Start start, const Checkpoint& checkpoint)
{
    const auto& [raw, counts, tissue, study, groups, options, workers] = setting;
    checkpoint(0);
    FittedStates& fitted = start.fitted;
    fitted.archetypes = matchArchetypes(*groups, *counts, markersOf(fitted.states), fitted.mixture.shares);
    refineMarkers(fitted.states, *counts, fitted.mixture);
    adoptArchetypes(fitted, options->newStates, study->genes);
    if (options->mode == Mode::Both || options->newStates > 0) {
        const MarkerShares marked =
            sharesFromMarkers(*raw, study->samples,
                              options->mode == Mode::Both ? refinedMarkers(fitted.states) : markersOf(fitted.states),
                              epitheliaOf(fitted.states, options->tumour), *workers);
        std::vector<Archetype> archetypes = std::move(fitted.archetypes);
        start = fitToMarkers(setting, fitted.states, marked, checkpoint);
        start.fitted.archetypes = std::move(archetypes);
    }
    makeNamesUnique(start.fitted.states);
    return start;
}

Start startFromReference(const Setting& setting, const Checkpoint& checkpoint)
{
    // The factors of a platform can make any profile fit. So a type keeps its whole share only if its markers reach
    // this part of the level that the reference implies, which present types do even across platforms.
    constexpr float levelIfConfirmed = 0.45F;
    constexpr float levelOtherwise = 0.9F;
    // Close types share their markers, so the test of a list has less power here.
    constexpr double level = 0.05;
    // On a panel most genes mark something, and random lists of them agree too well to judge a type by.
    constexpr int largestPanel = 1000;
    constexpr float fillingShare = 0.25F;
    constexpr float trace = 0.01F;
    const auto& [raw, counts, tissue, study, groups, options, workers] = setting;
    const int types = rowCount(study->reference.means);
    SpotGroups added;
    for (int state = types; state < std::ssize(study->states); ++state)
        added.push_back(spotsRichestIn(*raw, study->states[state].markers));
    const ReferenceShares shares =
        sharesFromReference(study->reference, study->referenceCounts, study->samples, *tissue, added, options->seed,
                            *workers, partOf(checkpoint, 0, 0.9));
    const MarkerEvidence evidence = testMarkers(*raw, markersOf(study->states), *workers);
    Start start{.fitted = {.states = withUnexplained(study->states), .mixture = {}, .archetypes = {}},
                .markers = markersOf(withUnexplained(study->states)),
                .floors = RowMatrix::Zero(shares.markerLevels.rows(), shares.shares.cols()),
                .credit = RowMatrix::Ones(shares.markerLevels.rows(), shares.shares.cols()),
                .misfit = shares.misfit};
    FittedStates& fitted = start.fitted;
    const std::vector<int> epithelium = epithelialStates(study->states, options->tumour);
    for (int state = 0; state < shares.shares.cols(); ++state)
        fitted.states[state].cellSize = shares.cellSizes[state];
    for (int state = 0; state < std::ssize(study->states); ++state) {
        auto credit = start.credit.col(state);
        // Where a tumour fills the section, its markers are there but hardly vary.
        const bool filling = state < types && !evidence.wrongTissue && std::ranges::count(epithelium, state) > 0 &&
                             shares.shares.col(state).mean() >= fillingShare &&
                             shares.markerLevels.col(state).maxCoeff() >= levelIfConfirmed;
        const bool confirmed = filling || evidence.confirms(state, level);
        if (state < types)
            credit = (shares.markerLevels.col(state) / (confirmed ? levelIfConfirmed : levelOtherwise)).cwiseMin(1);
        credit *= evidence.wrongTissue ? trace : 1;
        credit *= raw->geneCount() > largestPanel && !filling ? evidence.credit(state) : 1;
        fitted.states[state].found = confirmed && credit.maxCoeff() >= 0.5F;
    }
    fitted.mixture.shares = withRemainder(shares.shares, *raw, study->referenceCounts, *workers);
    fitted.mixture.profiles = LinearMixture::profilesFor(*counts, *tissue, fitted.mixture.shares, *workers);
    fitted.archetypes = matchArchetypes(*groups, *counts, markersOf(fitted.states), fitted.mixture.shares);
    return start;
}

} // namespace tissuary::starfysh
