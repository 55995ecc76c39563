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

std::vector<int> topGenesOfSpots(const Counts& counts, const std::vector<int>& spots, int count)
{
    const Eigen::RowVectorXf pooled = counts.values.sumOfRows(spots);
    return raisedGenes(pooled / pooled.sum(), counts.geneShares, count);
}

std::vector<StateSummary> summariseStates(const Counts& counts, const Mixture& mixture, const Markers& markers,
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
    std::vector<StateSummary> states(markers.size());
    for (int k = 0; k < meanShares.size(); ++k) {
        checkpoint(static_cast<double>(k) / static_cast<double>(states.size()));
        StateSummary& state = states[k];
        state.meanShare = meanShares[k];
        const Eigen::RowVectorXf others =
            (mixture.profiles.colwise().sum() - mixture.profiles.row(k)).cwiseMax(0) / (meanShares.size() - 1);
        state.topGenes = raisedGenes(mixture.profiles.row(k), others, 10);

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
    }
    return states;
}

} // namespace tissuary::starfysh
