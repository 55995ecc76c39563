#include "core/methods/starfysh/States.h"

#include "core/data/genes/TypeNames.h"
#include "core/methods/starfysh/Archetypes.h"
#include "core/methods/starfysh/Evidence.h"
#include "core/numerics/Statistics.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// Ranks by the log ratio, weighted so that a rare gene needs a larger one.
std::vector<int> raisedGenes(const Eigen::RowVectorXf& profile, const Eigen::RowVectorXf& background, int count)
{
    const float floor = 0.02F / static_cast<float>(profile.size());
    const Eigen::VectorXf scores =
        profile.array().sqrt().sqrt() * ((profile.array() + floor) / (background.array() + floor)).log();
    std::vector<int> genes = largest(scores, count);
    std::erase_if(genes, [&scores](int gene) { return scores[gene] <= 0; });
    return genes;
}

/// For each filled spot, the share of its counts that these genes hold.
Eigen::VectorXf shareOfGenes(const Counts& counts, const std::vector<int>& genes)
{
    Eigen::VectorXf chosen = Eigen::VectorXf::Zero(counts.geneCount());
    chosen(genes).setOnes();
    Eigen::VectorXf sums = Eigen::VectorXf::Zero(counts.spotCount());
    counts.values.forEachEntry([&](int spot, int gene, float count) { sums[spot] += chosen[gene] * count; });
    return sums(counts.filledSpots).cwiseQuotient(counts.totals(counts.filledSpots));
}

/// `scores` has one for each filled spot.
std::vector<int> richestSpots(const Counts& counts, const Eigen::VectorXf& scores)
{
    std::vector<int> spots = largest(scores, groupSize(static_cast<int>(scores.size())));
    for (int& spot : spots)
        spot = counts.filledSpots[spot];
    return spots;
}

} // namespace

State unexplainedState()
{
    return {.name = "Unexplained", .found = false};
}

QStringList namesIn(const QString& list)
{
    QStringList names;
    for (const QString& piece : list.split(u';'))
        names << piece.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList namesOf(const std::vector<State>& states)
{
    QStringList names;
    for (const State& state : states)
        names << state.name;
    return names;
}

Markers markersOf(const std::vector<State>& states)
{
    Markers markers(states.size());
    std::ranges::transform(states, markers.begin(), &State::markers);
    return markers;
}

QStringList madeUnique(const QStringList& names, QStringList taken)
{
    const qsizetype reserved = taken.size();
    for (const QString& name : names) {
        QString unique = name;
        for (int number = 2; taken.contains(unique); ++number)
            unique = QString("%1 (%2)").arg(name, QString::number(number));
        taken << unique;
    }
    return taken.mid(reserved);
}

void makeNamesUnique(std::vector<State>& states)
{
    const QStringList names = madeUnique(namesOf(states).first(std::ssize(states) - 1),
                                         {"id", "sample", "hub", "spots", "class", "stability", "samples", "patients",
                                          "gene", "within_states", states.back().name});
    for (int k = 0; k < names.size(); ++k)
        states[k].name = names[k];
}

QString withGenes(const QString& name, const std::vector<int>& genes, const QStringList& symbols)
{
    QStringList first;
    for (std::size_t i = 0; i < std::min<std::size_t>(2, genes.size()); ++i)
        first << symbols[genes[i]];
    return first.isEmpty() ? name : QString("%1 (%2)").arg(name, first.join(", "));
}

std::vector<int> tumourStates(const std::vector<State>& states, const QStringList& named)
{
    QStringList escaped;
    for (const QString& name : named)
        escaped << QRegularExpression::escape(name);

    const QRegularExpression pattern(named.isEmpty() ? tumourPattern()
                                                     : R"((^| / )()" + escaped.join(u'|') + R"()( \d+)*($| / ))",
                                     QRegularExpression::CaseInsensitiveOption);
    std::vector<int> found = indices(static_cast<int>(states.size()));
    std::erase_if(found, [&](int k) { return !states[k].name.contains(pattern); });
    return found;
}

std::vector<int> epithelialStates(const std::vector<State>& states, const QStringList& tumour)
{
    std::vector<int> chosen = tumourStates(states, tumour);
    if (chosen.empty()) {
        const QRegularExpression pattern(R"(\bepitheli)", QRegularExpression::CaseInsensitiveOption);
        chosen = indices(static_cast<int>(states.size()));
        std::erase_if(chosen, [&](int k) { return !states[k].name.contains(pattern); });
    }
    return chosen;
}

QStringList tumourNames(const std::vector<State>& states, const QString& named, bool hasTumour)
{
    QStringList names = namesIn(named);
    if (names.isEmpty() && hasTumour) {
        for (const int state : epithelialStates(states, {}))
            names << states[state].name;
    }
    return names;
}

std::vector<Epithelium> epitheliaOf(const std::vector<State>& states, const QStringList& tumour)
{
    std::vector<Epithelium> epithelia;
    for (const int k : epithelialStates(states, tumour)) {
        const auto counted = static_cast<float>(states[k].markers.size());
        if (counted > 0)
            epithelia.push_back({.state = k, .counted = counted / (counted + states[k].unmatched.size())});
    }
    return epithelia;
}

std::vector<int> spotsRichestIn(const Counts& counts, const std::vector<int>& genes)
{
    return richestSpots(counts, shareOfGenes(counts, genes));
}

std::vector<int> topGenesOfState(const RowMatrix& profiles, int state)
{
    const Eigen::RowVectorXf others =
        (profiles.colwise().sum() - profiles.row(state)).cwiseMax(0) / (profiles.rows() - 1);
    return raisedGenes(profiles.row(state), others, 10);
}

void refineMarkers(std::vector<State>& states, const Counts& counts, const Mixture& mixture)
{
    constexpr std::size_t mostAdded = 10;
    constexpr float leastFold = 4;
    constexpr float fewestCounts = 30;
    const Eigen::RowVectorXf geneTotals = counts.geneShares * counts.totals.sum();
    RowMatrix marks = markerMask(markersOf(states), counts.geneCount());
    for (int k = 0; k < marks.rows(); ++k) {
        State& state = states[k];
        state.added.clear();
        state.dropped.clear();
        if (state.markers.empty() || !state.found)
            continue;
        // States that share a marker are no rivals for it.
        RowMatrix others = mixture.profiles.array() * (1 - marks.array());
        others.row(k).setZero();
        // Nor is Unexplained, unless it holds enough to have a profile of its own.
        others.bottomRows(1) *= mixture.shares.rightCols(1).mean() > 0.02F ? 1 : 0;
        const Eigen::RowVectorXf rival = others.colwise().maxCoeff();
        const Eigen::RowVectorXf own = mixture.profiles.row(k);
        for (const int gene : raisedGenes(own, rival, 100)) {
            const bool specific = own[gene] >= leastFold * rival[gene] && geneTotals[gene] >= fewestCounts;
            if (specific && marks.col(gene).sum() == 0 && state.added.size() < mostAdded)
                state.added.push_back(gene);
        }
        std::ranges::copy_if(state.markers, std::back_inserter(state.dropped),
                             [&](int gene) { return own[gene] < rival[gene] && geneTotals[gene] >= fewestCounts; });
        if (state.dropped.size() == state.markers.size())
            state.dropped.clear();
    }
}

std::vector<int> topGenesOfSpots(const Counts& counts, const std::vector<int>& spots, int count)
{
    const Eigen::RowVectorXf pooled = counts.values.sumOfRows(spots);
    return raisedGenes(pooled / std::max(pooled.sum(), 1.0F), counts.geneShares, count);
}

void summariseStates(std::vector<State>& states, const Counts& counts, const Mixture& mixture, Workers& workers,
                     const Checkpoint& checkpoint)
{
    const Eigen::RowVectorXf meanShares = columnMeans(mixture.shares);
    constexpr double leastFidelity = 0.2;
    const Markers markers = markersOf(states);
    workers.forEach(static_cast<int>(meanShares.size()), checkpoint, [&](int k) {
        State& state = states[k];
        state.meanShare = meanShares[k];
        state.topGenes = topGenesOfState(mixture.profiles, k);

        const Eigen::VectorXf shares = mixture.shares.col(k)(counts.filledSpots);
        const Eigen::VectorXf scores = markers[k].empty() ? shares : shareOfGenes(counts, markers[k]);
        state.anchors = richestSpots(counts, scores);
        if (!markers[k].empty())
            state.fidelity = correlation(shares, scores);
        const bool picked = markers[k].empty();
        state.supported = state.found && state.fidelity.value_or(1) >= leastFidelity &&
                          varyTogether(counts, mixture.shares, k, picked ? state.topGenes : markers[k], picked);
    });
}

} // namespace tissuary::starfysh
