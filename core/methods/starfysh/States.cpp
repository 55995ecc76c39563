#include "core/methods/starfysh/States.h"

#include "core/methods/starfysh/Archetypes.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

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

/// Spots x genes: departures from the average spot in units of counting noise, clipped so that no few spots decide.
RowMatrix pearsonResiduals(const Counts& counts, const std::vector<int>& spots, const std::vector<int>& genes)
{
    constexpr float widest = 5;
    RowMatrix residuals(std::ssize(spots), std::ssize(genes));
    for (int i = 0; i < residuals.rows(); ++i) {
        const kernels::Entries entries = counts.values.row(spots[i]);
        for (int j = 0; j < residuals.cols(); ++j) {
            const auto found = std::ranges::equal_range(entries.columns, genes[j]);
            const float count = found.empty() ? 0 : entries.values[found.begin() - entries.columns.begin()];
            const float expected = counts.totals[spots[i]] * counts.geneShares[genes[j]];
            residuals(i, j) = std::clamp((count - expected) / std::sqrt(expected), -widest, widest);
        }
    }
    return centred(residuals);
}

/// What else can move a state's markers together, on the scale of Pearson residuals: the shares that the other states
/// would have without `state` and, in its column, the spot's depth.
RowMatrix otherCauses(const Counts& counts, const std::vector<int>& spots, const RowMatrix& shares, int state)
{
    const Eigen::ArrayXf totals = counts.totals(spots);
    RowMatrix causes = rowsOf(shares, spots);
    causes.col(state).setZero();
    normaliseRows(causes);
    causes.col(state) = totals.log() - totals.log().mean();
    return causes.array().colwise() * totals.sqrt();
}

/// What least squares on `causes` leaves of `values`.
RowMatrix unexplained(const RowMatrix& values, const RowMatrix& causes)
{
    Eigen::MatrixXd gram = product(causes, causes, Transpose::Left).cast<double>();
    gram.diagonal().array() += 1e-5 * gram.trace();
    const RowMatrix slopes =
        solvePositive(gram, product(causes, values, Transpose::Left).cast<double>()).x.cast<float>();
    return values - product(causes, slopes);
}

/// Whether the mean correlation between the columns of residuals is real, and at least `leastCorrelation`.
/// A lone gene has to vary more than counting noise instead.
bool varyTogether(RowMatrix residuals, double leastCorrelation)
{
    constexpr double standardErrors = 3;
    const double spots = rowCount(residuals);
    const double genes = columnCount(residuals);
    if (genes < 2)
        return residuals.squaredNorm() / spots > 1.2 + (standardErrors * std::sqrt(2 / spots));
    const Eigen::RowVectorXf lengths = residuals.colwise().norm();
    residuals.array().rowwise() /= lengths.array().max(1e-3F);
    const double pairs = genes * (genes - 1) / 2;
    const double mean = (residuals.rowwise().sum().squaredNorm() - residuals.squaredNorm()) / (2 * pairs);
    return mean >= std::max(leastCorrelation, standardErrors / std::sqrt(spots * pairs));
}

} // namespace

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
    const QStringList names = madeUnique(namesOf(states), {"id", "sample", "hub", "spots", "class", "gene"});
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
    return raisedGenes(pooled / pooled.sum(), counts.geneShares, count);
}

void summariseStates(std::vector<State>& states, const Counts& counts, const Mixture& mixture,
                     const Checkpoint& checkpoint)
{
    const Eigen::RowVectorXf meanShares = columnMeans(mixture.shares);
    constexpr int mostTestedSpots = 10000;
    constexpr double leastFidelity = 0.2;
    const std::vector<int> tested = Random(1).sample(counts.filledSpots, mostTestedSpots);
    // Markers of an absent state stay below the first correlation, which counting noise thins in shallow spots.
    // The top genes of a state that was fitted to pure noise stay below the second.
    const double amongMarkers = 0.01 * std::min(1.0, counts.typicalTotal() / 1000.0);
    const auto spots = static_cast<double>(tested.size());
    const double amongTopGenes = (12 / spots) + (12 / std::sqrt(spots * counts.geneCount()));
    const Markers markers = markersOf(states);
    for (int k = 0; k < meanShares.size(); ++k) {
        checkpoint(static_cast<double>(k) / static_cast<double>(states.size()));
        State& state = states[k];
        state.meanShare = meanShares[k];
        state.topGenes = topGenesOfState(mixture.profiles, k);

        const Eigen::VectorXf shares = mixture.shares.col(k)(counts.filledSpots);
        const Eigen::VectorXf scores = markers[k].empty() ? shares : shareOfGenes(counts, markers[k]);
        for (const int place : largest(scores, groupSize(static_cast<int>(scores.size()))))
            state.anchors.push_back(counts.filledSpots[place]);
        if (!markers[k].empty())
            state.fidelity = correlation(shares, scores);
        const RowMatrix residuals = pearsonResiduals(counts, tested, markers[k].empty() ? state.topGenes : markers[k]);
        state.supported = state.fidelity.value_or(1) >= leastFidelity &&
                          varyTogether(unexplained(residuals, otherCauses(counts, tested, mixture.shares, k)),
                                       markers[k].empty() ? amongTopGenes : amongMarkers);
        state.found = markers[k].empty() || state.supported;
    }
}

} // namespace tissuary::starfysh
