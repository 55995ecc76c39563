#include "core/methods/starfysh/MarkerShares.h"

#include "core/methods/starfysh/Evidence.h"
#include "core/numerics/Factorisation.h"
#include "core/numerics/Momentum.h"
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
    RowMatrix profiles = mask(Eigen::indexing::all, genes).array().max(leak).rowwise() * roots.array();
    normaliseRows(profiles);
    const RowMatrix byGene = profiles.transpose();
    RowMatrix amounts = RowMatrix::Ones(counts.spotCount(), mask.rows());
    for (Momentum momentum(counts.spotCount()); momentum.rounds() < 60;) {
        momentum.carry({&amounts});
        amounts = amounts.cwiseProduct(multipliersOf(scaled, amounts, byGene, Factors::Left, workers).ofLeft)
                      .cwiseMax(1e-12F);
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

std::vector<Role> rolesOf(const Counts& counts, const Markers& markers, const MarkerEvidence& evidence)
{
    const std::vector<bool> absent = absentStates(counts, markers);
    std::vector<Role> roles;
    for (int state = 0; state < std::ssize(markers); ++state) {
        if (absent[state] || evidence.wrongTissue)
            roles.push_back(Role::Absent);
        else
            roles.push_back(evidence.confirms(state) ? Role::Marked : Role::Unconfirmed);
    }
    return roles;
}

/// The share that each of `genes` has of the counts in `spots`, in units of an average model gene's.
Eigen::RowVectorXf levelsIn(const Counts& counts, const std::vector<int>& spots, const std::vector<int>& genes)
{
    return counts.values.sumOfRows(spots)(genes) * counts.geneCount() / std::max(counts.totals(spots).sum(), 1.0F);
}

/// Whether, among `spots`, those with the largest `remainder` express these genes: most of them, and abundantly, or
/// else far more than the other spots do. Pools of three sizes are tried, so that a small tumour counts too.
bool remainderExpresses(const Counts& counts, std::vector<int> spots, const Eigen::VectorXf& remainder,
                        const std::vector<int>& genes)
{
    constexpr std::size_t fewestSpots = 5;
    constexpr float leastMedian = 0.3F;
    constexpr float leastFold = 5;
    constexpr float leastMeanIfEnriched = 0.4F;
    std::ranges::stable_sort(spots, std::greater(), [&remainder](int spot) { return remainder[spot]; });
    const float total = counts.totals(spots).sum();
    const float elsewhere = levelsIn(counts, {spots.begin() + (std::ssize(spots) / 2), spots.end()}, genes).mean();
    std::vector<int> pool;
    float pooled = 0;
    for (const float part : {0.02F, 0.05F, 0.2F}) {
        while (pool.size() < spots.size() && (pool.size() < fewestSpots || pooled < part * total)) {
            pool.push_back(spots[pool.size()]);
            pooled += counts.totals[pool.back()];
        }
        const Eigen::RowVectorXf levels = levelsIn(counts, pool, genes);
        if ((levels.mean() >= 1 && median({levels.begin(), levels.end()}) >= leastMedian) ||
            levels.mean() >= std::max(leastMeanIfEnriched, leastFold * elsewhere))
            return true;
    }
    return false;
}

/// Gives `takers` the `remainder` of each spot, where that is more than they have.
void leaveRestTo(std::span<const int> takers, MarkerShares& start, const std::vector<int>& spots,
                 const Eigen::VectorXf& remainder)
{
    for (const int spot : spots) {
        auto shares = start.shares.row(spot);
        start.takesRest.row(spot)(takers).setOnes();
        if (const float own = shares(takers).sum(); remainder[spot] > own) {
            const Eigen::RowVectorXf raised = shares(takers) * (remainder[spot] / own);
            shares *= (1 - remainder[spot]) / (1 - own);
            shares(takers) = raised;
        }
    }
}

/// Each state's share by its markers alone, with a trace for those that are absent and for Unexplained.
RowMatrix firstShares(const Counts& counts, const RowMatrix& amounts, const std::vector<Role>& roles)
{
    constexpr float trace = 0.01F;
    RowMatrix shares = amounts.array().rowwise() * stateScales(counts, amounts).array();
    normaliseRows(shares);
    for (int state = 0; state < shares.cols(); ++state)
        shares.col(state) *= roles[state] == Role::Absent ? trace : 1;
    const bool allAbsent = std::ranges::count(roles, Role::Absent) == shares.cols();
    shares =
        sideBySide(shares, allAbsent ? RowMatrix::Ones(shares.rows(), 1) : RowMatrix(trace * shares.rowwise().sum()));
    normaliseRows(shares);
    return shares;
}

/// Whether, in these spots, the epithelium takes the remainder. In a section that is all tumour its markers hardly
/// vary, so they need not be confirmed, unless another epithelium's are.
bool earnsRemainder(const Counts& counts, const std::vector<int>& spots, const Eigen::VectorXf& remainder,
                    const MarkerShares& start, int state, bool anyConfirmed)
{
    return !spots.empty() && (start.roles[state] == Role::Marked || !anyConfirmed) &&
           remainderExpresses(counts, spots, remainder, start.markers[state]);
}

/// Sample by sample, gives the remainder to the epithelia that earn it, or else to Unexplained.
void shareOutRemainder(MarkerShares& start, const Counts& counts, const std::vector<std::vector<int>>& samples,
                       const std::vector<Epithelium>& epithelia, const Eigen::VectorXf& remainder)
{
    // Where the remainder is something else, an epithelium that lacks this many of its markers altogether is most
    // likely a few genes that other cells express too.
    constexpr float fewCounted = 2.0F / 3;
    constexpr float levelIfEarned = 0.3F;
    constexpr float levelOtherwise = 0.6F;
    constexpr float levelIfFewCounted = 12;
    const bool anyConfirmed =
        std::ranges::any_of(epithelia, [&](const Epithelium& each) { return start.roles[each.state] == Role::Marked; });
    for (int sample = 0; sample < std::ssize(samples); ++sample) {
        std::vector<int> spots = samples[sample];
        std::erase_if(spots, [&counts](int spot) { return counts.totals[spot] <= 0; });
        std::vector<int> takers;
        for (const auto& [state, counted] : epithelia) {
            float level = counted < fewCounted ? levelIfFewCounted : levelOtherwise;
            if (earnsRemainder(counts, spots, remainder, start, state, anyConfirmed)) {
                takers.push_back(state);
                level = levelIfEarned;
            }
            start.floors(sample, state) = level * start.markers[state].size() / counts.geneCount();
        }
        leaveRestTo(takers.empty() ? std::vector{columnCount(start.shares) - 1} : takers, start, spots, remainder);
    }
    for (const auto& [state, counted] : epithelia) {
        if (!start.takesRest.col(state).isZero()) {
            start.roles[state] = Role::Marked;
            start.credit[state] = 1;
        } else if (counted < fewCounted && start.roles[state] == Role::Marked) {
            start.roles[state] = Role::Unconfirmed;
        }
    }
    normaliseRows(start.shares);
}

} // namespace

std::optional<Eigen::VectorXf> remainderOf(const Counts& counts, const RowMatrix& amounts)
{
    constexpr float widestGap = 0.7F;
    const Eigen::VectorXf covered = coverage(counts, amounts);
    if (reachedBy(0.95, covered, counts) >= widestGap)
        return std::nullopt;
    return 1 - (covered.array() / reachedBy(0.1, covered, counts)).max(0.02F);
}

MarkerShares sharesFromMarkers(const Counts& counts, const std::vector<int>& samples, const Markers& markers,
                               const std::vector<Epithelium>& epithelia, Workers& workers)
{
    const Markers listed(markers.begin(), markers.end() - 1);
    const int unexplained = static_cast<int>(listed.size());
    const RowMatrix mask = markerMask(markers, counts.geneCount());
    const RowMatrix amounts = markerAmounts(counts, mask.topRows(unexplained), workers);
    const std::vector<std::vector<int>> members = membersOf(samples, std::ranges::max(samples) + 1);
    const MarkerEvidence evidence = testMarkers(counts, listed, workers);
    MarkerShares start{.markers = markers,
                       .roles = rolesOf(counts, listed, evidence),
                       .shares = {},
                       .takesRest = RowMatrix::Zero(counts.spotCount(), unexplained + 1),
                       .credit = Eigen::RowVectorXf::Ones(unexplained + 1),
                       // In a state's own RNA, its markers are at least as abundant as an average model gene.
                       .floors = mask.rowwise().mean().transpose().replicate(std::ssize(members), 1)};
    for (int state = 0; state < unexplained; ++state)
        start.credit[state] = evidence.credit(state);
    start.shares = firstShares(counts, amounts, start.roles);
    start.roles.push_back(Role::Unexplained);
    std::vector<int> others = indices(unexplained);
    for (const Epithelium& epithelium : epithelia)
        std::erase(others, epithelium.state);
    if (epithelia.empty() || others.empty() || evidence.wrongTissue)
        return start;

    // A tumour that has few of its markers still shows, as spots that the other states cannot account for.
    if (const std::optional<Eigen::VectorXf> remainder = remainderOf(counts, amounts(Eigen::indexing::all, others)))
        shareOutRemainder(start, counts, members, epithelia, *remainder);
    return start;
}

} // namespace tissuary::starfysh
