#include "core/methods/starfysh/reference/ReferenceShares.h"

#include "core/methods/starfysh/Diagnostics.h"
#include "core/methods/starfysh/reference/Amounts.h"
#include "core/methods/starfysh/reference/Platform.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

/// Spots x subtypes. `grouping` is subtypes x states.
RowMatrix amountsIn(const SparseRows& counts, const Eigen::VectorXf& totals, const PlatformProfiles& platform,
                    const RowMatrix& grouping, const Tissue& tissue, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int rounds = 5;
    constexpr int stepsPerRound = 10;
    constexpr int blockSize = 32;
    const std::vector<int> spots = indices(counts.rowCount());
    // States x subtypes: how a state divides on average.
    RowMatrix division = grouping.transpose().array().rowwise() * platform.amounts.array();
    normaliseRows(division);
    RowMatrix prior =
        (0.5F * (platform.amounts / platform.amounts.sum() + columnMeans(division))).replicate(counts.rowCount(), 1);
    normaliseRows(prior);
    RowMatrix amounts = prior.array().colwise() * totals.array().max(1);
    for (int round = 0; round < rounds; ++round) {
        const Checkpoint part = partOf(checkpoint, round / static_cast<double>(rounds), (round + 1.0) / rounds);
        workers.forBlocks(counts.rowCount(), blockSize, part, [&](int begin, int end) {
            SpotBlock block(denseRows(counts, std::span(spots).subspan(begin, end - begin)), platform.dispersions);
            for (int step = 0; step < stepsPerRound; ++step)
                block.step(amounts.middleRows(begin, end - begin), platform.profiles,
                           prior.middleRows(begin, end - begin));
        });
        // A spot with no counts is its prior.
        for (const int spot : spots) {
            if (totals[spot] <= 0)
                amounts.row(spot) = prior.row(spot);
        }
        RowMatrix shares = product(amounts, grouping);
        normaliseRows(shares);
        prior = product(priorOf(shares, tissue).shares, division);
        normaliseRows(prior);
    }
    return amounts;
}

/// The upper middle of each type's markers, so that neither one abundant gene nor a few failed probes decide. It is
/// raised by what the platform's factors, of this `spread`, could have cost so few genes.
RowMatrix markerLevelsOf(const Reference& reference, const SparseRows& counts, const std::vector<int>& samples,
                         const RowMatrix& typeCounts, float spread)
{
    const RowMatrix expected = product(sumsBySample(typeCounts, samples), reference.means);
    const std::vector<std::vector<int>> members = membersOf(samples, rowCount(expected));
    RowMatrix levels(expected.rows(), reference.means.rows());
    for (int sample = 0; sample < levels.rows(); ++sample) {
        const Eigen::RowVectorXf ratios =
            (counts.sumOfRows(members[sample]).array() + 1) / (expected.row(sample).array() + 1);
        for (int type = 0; type < levels.cols(); ++type) {
            const Eigen::RowVectorXf own = ratios(reference.markers[type]);
            levels(sample, type) = static_cast<float>(quantile({own.begin(), own.end()}, 0.6) *
                                                      std::exp(1.5 * spread / std::sqrt(own.size())));
        }
    }
    return levels;
}

} // namespace

ReferenceShares sharesFromReference(const Reference& reference, const SparseRows& counts,
                                    const std::vector<int>& samples, const Tissue& tissue,
                                    const std::vector<std::vector<int>>& added, std::uint64_t seed, Workers& workers,
                                    const Checkpoint& checkpoint)
{
    const Eigen::VectorXf totals = counts.times(RowMatrix::Ones(counts.columnCount(), 1), workers);
    std::vector<int> filled = indices(counts.rowCount());
    std::erase_if(filled, [&totals](int spot) { return totals[spot] <= 0; });
    const PlatformProfiles platform =
        fitPlatform(reference, counts, filled, added, seed, workers, partOf(checkpoint, 0, 0.4));
    const int types = rowCount(reference.means);
    const int states = types + static_cast<int>(added.size()) + 1;
    RowMatrix grouping = RowMatrix::Zero(platform.profiles.rows(), states);
    for (int subtype = 0; subtype < grouping.rows(); ++subtype)
        grouping(subtype, platform.stateOf[subtype]) = 1;
    const RowMatrix amounts =
        amountsIn(counts, totals, platform, grouping, tissue, workers, partOf(checkpoint, 0.4, 1));

    const Eigen::VectorXf gains = platform.profiles.rowwise().sum();
    RowMatrix shares = product(amounts, grouping.array().colwise() * gains.array());
    const Eigen::RowVectorXf typeGains =
        columnMeans(shares).cwiseQuotient(columnMeans(product(amounts, grouping))).head(types);
    normaliseRows(shares);
    ReferenceShares result;
    result.markerLevels = markerLevelsOf(reference, counts, samples,
                                         shares.leftCols(types).array().colwise() * totals.array(), platform.spread);
    const auto listed = std::ssize(reference.typeOf);
    Mixture own{.shares = amounts.leftCols(listed).array().rowwise() * gains.head(listed).transpose().array(),
                .profiles = platform.profiles.topRows(listed)};
    normaliseRows(own.shares);
    normaliseRows(own.profiles);
    result.misfit = misfitOf({.values = counts, .features = {}, .totals = totals, .geneShares = {}, .filledSpots = {}},
                             own, workers);
    shares.leftCols(types).array().rowwise() /= reference.coverage.array() / reference.coverage.mean();
    normaliseRows(shares);
    result.shares = shares.cwiseMax(1e-6F);

    // The reference's own sizes hold only in part on another platform, so they are drawn halfway together.
    Eigen::RowVectorXf sizes = typeGains.cwiseQuotient(reference.coverage);
    if (reference.cellSizes.size() > 0)
        sizes.array() *= reference.cellSizes.array().sqrt();
    else
        sizes.setOnes();
    result.cellSizes.setConstant(states, static_cast<float>(median({sizes.begin(), sizes.end()})));
    result.cellSizes.head(types) = sizes;
    return result;
}

} // namespace tissuary::starfysh
