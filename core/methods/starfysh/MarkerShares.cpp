#include "core/methods/starfysh/MarkerShares.h"

#include "core/methods/starfysh/Evidence.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// Spots x states: how much of each state's markers a spot holds, on a scale that differs between states.
RowMatrix markerAmounts(const Counts& counts, const RowMatrix& mask, Workers& workers)
{
    const std::vector<int> genes = markedGenes(mask);
    const Eigen::RowVectorXf roots = counts.geneShares(genes).cwiseSqrt();
    const SparseRows scaled = counts.values.withColumns(genes).transformed(
        [&roots](int /*spot*/, int gene, float count) { return count / roots[gene]; });

    constexpr float leak = 0.01F;
    RowMatrix profiles = mask(Eigen::all, genes).array().max(leak).rowwise() * roots.array();
    normaliseRows(profiles);
    const RowMatrix byGene = profiles.transpose();
    RowMatrix amounts = RowMatrix::Ones(counts.spotCount(), mask.rows());
    SparseRows ratios;
    for (int step = 0; step < 60; ++step) {
        scaled.divideByProduct(amounts, byGene, ratios, workers);
        amounts = amounts.cwiseProduct(ratios.times(byGene, workers)).cwiseMax(1e-12F);
    }
    return amounts.array() + (0.001F * amounts.mean());
}

/// The scale of each state with which the amounts best add up to the spots' totals.
Eigen::RowVectorXf stateScales(const Counts& counts, const RowMatrix& amounts)
{
    const RowMatrix perCount =
        rowsOf(amounts, counts.filledSpots).array().colwise() / counts.totals(counts.filledSpots).array();
    const Eigen::VectorXd scales =
        nonNegativeLeastSquares(product(perCount, perCount, Transpose::Left).cast<double>() / perCount.rows(),
                                columnMeans(perCount).cast<double>());
    std::vector<double> positive(scales.begin(), scales.end());
    std::erase(positive, 0.0);
    return scales.cwiseMax(median(positive) / 4).cast<float>();
}

/// For each spot, the part of its counts that the markers of these states account for, where 1 is usual.
Eigen::VectorXf coverage(const Counts& counts, const RowMatrix& amounts)
{
    return product(amounts, stateScales(counts, amounts), Transpose::Right).cwiseQuotient(counts.totals.cwiseMax(1));
}

/// The value that this fraction of the filled spots reach.
float reachedBy(double fraction, const Eigen::VectorXf& values, const Counts& counts)
{
    const Eigen::VectorXf filled = values(counts.filledSpots);
    return filled[largest(filled, 1 + static_cast<int>(fraction * static_cast<double>(filled.size()))).back()];
}

/// Gives the tumour what the other states' markers leave of each spot, where that is more than its own markers claim.
void leaveRestToTumour(RowMatrix& shares, const std::vector<int>& tumour, const std::vector<int>& others,
                       const Eigen::VectorXf& covered, const Counts& counts)
{
    const Eigen::ArrayXf own = shares(Eigen::all, tumour).rowwise().sum();
    const Eigen::ArrayXf rest = shares(Eigen::all, others).rowwise().sum();
    const Eigen::ArrayXf left = 1 - (covered.array() / reachedBy(0.1, covered, counts)).max(0.02F);
    for (const int spot : counts.filledSpots) {
        if (left[spot] > own[spot]) {
            shares.row(spot)(tumour) *= left[spot] / own[spot];
            shares.row(spot)(others) *= (1 - left[spot]) / rest[spot];
        }
    }
}

} // namespace

MarkerShares sharesFromMarkers(const Counts& counts, const Markers& markers, const std::vector<int>& tumour,
                               Workers& workers)
{
    constexpr float widestGap = 0.7F;
    const RowMatrix amounts = markerAmounts(counts, markerMask(markers, counts.geneCount()), workers);
    MarkerShares start{
        .markers = markers, .roles = {}, .shares = amounts.array().rowwise() * stateScales(counts, amounts).array()};
    for (const bool absent : absentStates(counts, markers)) {
        if (absent)
            start.shares.col(std::ssize(start.roles)) *= 0.01F;
        start.roles.push_back(absent ? Role::Absent : Role::Marked);
    }
    normaliseRows(start.shares);
    std::vector<int> others = indices(columnCount(amounts));
    std::erase_if(others, [&tumour](int state) { return std::ranges::count(tumour, state) > 0; });
    if (tumour.empty() || others.empty())
        return start;

    // A tumour that lacks its markers still shows, as spots that the other states cannot account for.
    std::vector<int> present = tumour;
    std::erase_if(present, [&start](int state) { return start.roles[state] == Role::Absent; });
    const Eigen::VectorXf covered = coverage(counts, amounts(Eigen::all, others));
    if (reachedBy(0.95, covered, counts) >= widestGap)
        return start;
    if (present.empty())
        present = tumour;
    for (const int state : present)
        start.roles[state] = Role::Tumour;
    leaveRestToTumour(start.shares, present, others, covered, counts);
    normaliseRows(start.shares);
    return start;
}

} // namespace tissuary::starfysh
