#include "core/methods/starfysh/model/SampleEffects.h"

#include "core/numerics/Factorisation.h"
#include "core/numerics/Momentum.h"
#include "core/numerics/embedding/Pca.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

RowMatrix pseudobulk(const SparseRows& values, const std::vector<int>& samples)
{
    RowMatrix sums = RowMatrix::Zero(std::ranges::max(samples) + 1, values.columnCount());
    values.forEachEntry([&](int spot, int gene, float count) { sums(samples[spot], gene) += count; });
    return sums;
}

/// A few counts steady a rare gene, and no gene is raised so far that its noise would pass for a signal.
RowMatrix effectsOf(const RowMatrix& observed, const RowMatrix& expected)
{
    constexpr float steadyingCounts = 10;
    return ((observed.array() + steadyingCounts) / (expected.array() + steadyingCounts)).max(0.2F);
}

Counts divided(const Counts& counts, const std::vector<int>& samples, const RowMatrix& effects)
{
    Counts result = counts;
    result.samples = samples;
    result.units = effects.cwiseInverse();
    result.values = counts.values.transformed(
        [&](int spot, int gene, float count) { return count * result.units(samples[spot], gene); });
    result.totals.setZero();
    result.values.forEachEntry([&result](int spot, int /*gene*/, float count) { result.totals[spot] += count; });
    result.geneShares = result.values.sumOfRows(counts.filledSpots);
    result.geneShares /= result.geneShares.sum();
    return result;
}

} // namespace

Counts withoutSampleEffects(const Counts& counts, const std::vector<int>& samples, const MarkerShares& start,
                            Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int steps = 30;
    constexpr int stepsBeforeEffects = 10;
    const RowMatrix observed = pseudobulk(counts.values, samples);
    const RowMatrix amounts = start.shares.array().colwise() * counts.totals.array();
    const RowMatrix exposures = sumsBySample(amounts, samples);
    RowMatrix profiles = counts.geneShares.replicate(amounts.cols(), 1);
    RowMatrix effects = RowMatrix::Ones(observed.rows(), observed.cols());

    for (Momentum momentum(counts.spotCount()); momentum.rounds() < steps;) {
        checkpoint(momentum.rounds() / steps);
        momentum.carry({&profiles, &effects});

        const RowMatrix assigned = profiles.cwiseProduct(
            multipliersOf(counts.values, amounts, profiles.transpose(), Factors::Right, workers).ofRight.transpose());
        profiles = (assigned.array() + 0.1F) /
                   (product(exposures, effects, Transpose::Left).array().rowwise() + 0.1F / counts.geneShares.array());
        RowMatrix expected = product(exposures, profiles);
        for (std::size_t state = 0; state < start.roles.size(); ++state) {
            const std::vector<int>& genes = start.markers[state];
            const Eigen::ArrayXf surplus = (observed(Eigen::indexing::all, genes).rowwise().sum().array() + 1) /
                                           (expected(Eigen::indexing::all, genes).rowwise().sum().array() + 1);
            if (start.takesRest.col(static_cast<int>(state)).isZero())
                expected(Eigen::indexing::all, genes).array().colwise() *= surplus;
        }
        // The profiles first take what composition can explain.
        if (momentum.rounds() > stepsBeforeEffects)
            effects = effectsOf(observed, expected);
    }
    return divided(counts, samples, effects);
}

Counts withoutSampleEffects(const Counts& counts, const std::vector<int>& samples, std::uint64_t seed, Workers& workers,
                            const Checkpoint& checkpoint)
{
    constexpr int directions = 20;
    const RowMatrix observed = pseudobulk(counts.values, samples);
    const Eigen::VectorXf totals = observed.rowwise().sum();
    // On this scale counting noise is alike in all genes and spots.
    const Eigen::RowVectorXf roots = counts.geneShares.cwiseSqrt();
    const RowMatrix means = (observed.array().colwise() / totals.array().max(1)).rowwise() / roots.array();
    const Eigen::VectorXf depths = counts.totals.cwiseSqrt();
    const SparseRows scaled = counts.values.transformed(
        [&](int spot, int gene, float count) { return count / (roots[gene] * depths[spot]); });
    RowMatrix memberships = RowMatrix::Zero(counts.spotCount(), observed.rows());
    for (int spot = 0; spot < counts.spotCount(); ++spot)
        memberships(spot, samples[spot]) = depths[spot];
    const PcaResult within =
        truncatedSvd(scaled, memberships, means, {.components = directions, .seed = seed}, workers, checkpoint);

    const auto noiseEdge = static_cast<float>(1.5 * (std::sqrt(counts.spotCount()) + std::sqrt(counts.geneCount())));
    const float weakest = std::max(noiseEdge, 0.2F * within.singularValues[0]);
    const RowMatrix axes =
        within.axes.leftCols(std::max<Eigen::Index>(1, (within.singularValues.array() > weakest).count()));
    const RowMatrix explained =
        product(product(means.rowwise() - roots, axes), axes, Transpose::Right).rowwise() + roots;
    const RowMatrix expected =
        (explained.cwiseMax(0.1F * means).array().rowwise() * roots.array()).colwise() * totals.array();
    return divided(counts, samples, effectsOf(observed, expected));
}

} // namespace tissuary::starfysh
