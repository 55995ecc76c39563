#include "core/methods/starfysh/LinearMixture.h"

#include "core/methods/starfysh/Prior.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

constexpr float leastShare = 1e-6F;
constexpr int warmUpSteps = 10;

/// Spots x states: how much of each state's markers a spot holds, on a scale that differs between states.
RowMatrix markerAmounts(const Counts& counts, const RowMatrix& mask, Workers& workers)
{
    std::vector<int> genes = indices(counts.geneCount());
    std::erase_if(genes, [&mask](int gene) { return mask.col(gene).sum() == 0; });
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

} // namespace

LinearMixture::LinearMixture(const Counts& counts, const Tissue& tissue, const Markers& markers, Workers& workers)
    : m_counts(&counts), m_tissue(&tissue), m_workers(&workers)
{
    const RowMatrix mask = markerMask(markers, counts.geneCount());
    const Eigen::RowVectorXf isMarker = mask.colwise().maxCoeff();
    m_pseudoCounts = 1 + (0.9F * (mask.rowwise() - isMarker).array());
    m_geneWeights = (1 + isMarker.array()) / (counts.geneShares.array() + (0.5F / counts.totals.mean())).sqrt();
}

LinearMixture LinearMixture::fromMarkers(const Counts& counts, const Tissue& tissue, const Markers& markers,
                                         Workers& workers)
{
    LinearMixture fit(counts, tissue, markers, workers);
    Mixture& mixture = fit.m_mixture;
    const RowMatrix amounts = markerAmounts(counts, markerMask(markers, counts.geneCount()), workers);
    mixture.shares = amounts.array().rowwise() * stateScales(counts, amounts).array();
    normaliseRows(mixture.shares);
    mixture.profiles = fit.m_pseudoCounts.array().rowwise() * counts.geneShares.array();
    normaliseRows(mixture.profiles);
    for (int step = 0; step < warmUpSteps; ++step) {
        fit.updateRatios();
        mixture.profiles = fit.nextProfiles();
    }
    return fit;
}

LinearMixture LinearMixture::fromSpots(const Counts& counts, const Tissue& tissue,
                                       const std::vector<std::vector<int>>& groups, Workers& workers)
{
    LinearMixture fit(counts, tissue, Markers(groups.size()), workers);
    Mixture& mixture = fit.m_mixture;
    mixture.profiles.resize(std::ssize(groups), counts.geneCount());
    for (int state = 0; state < mixture.profiles.rows(); ++state) {
        const Eigen::RowVectorXf pooled = counts.values.sumOfRows(groups[state]);
        mixture.profiles.row(state) = pooled / pooled.sum() + 0.01F * counts.geneShares;
    }
    normaliseRows(mixture.profiles);
    mixture.shares.setOnes(counts.spotCount(), mixture.profiles.rows());
    for (int step = 0; step < warmUpSteps; ++step) {
        fit.updateRatios();
        mixture.shares = fit.nextShares();
    }
    return fit;
}

Mixture LinearMixture::after(int rounds, const Checkpoint& checkpoint)
{
    for (int round = 0; round < rounds; ++round) {
        checkpoint(static_cast<double>(round) / rounds);
        step();
    }
    return m_mixture;
}

void LinearMixture::step()
{
    constexpr int roundsPerPrior = 5;
    constexpr float priorCounts = 50;
    updateRatios();
    const RowMatrix shares = nextShares();
    m_mixture.profiles = nextProfiles();
    if (m_rounds++ % roundsPerPrior == 0)
        m_priorShares = priorShares(shares, *m_tissue);

    // The toll is what empties a state that is absent.
    const float toll = 0.012F / static_cast<float>(shares.cols());
    const Eigen::ArrayXf pull = priorCounts / (m_counts->totals.array() + priorCounts);
    m_mixture.shares = (shares.array() + (m_priorShares - shares).array().colwise() * pull - toll).max(leastShare);
    normaliseRows(m_mixture.shares);
}

void LinearMixture::updateRatios()
{
    m_counts->values.divideByProduct(m_mixture.shares, m_mixture.profiles.transpose(), m_ratios, *m_workers);
}

RowMatrix LinearMixture::nextProfiles() const
{
    const RowMatrix assigned =
        m_mixture.profiles.cwiseProduct(m_ratios.transposedTimes(m_mixture.shares, *m_workers).transpose());
    RowMatrix profiles = assigned + m_pseudoCounts;
    for (int state = 0; state < profiles.rows(); ++state)
        profiles.row(state).array() /= assigned.row(state).sum() + m_counts->geneShares.array().inverse();
    normaliseRows(profiles);
    return profiles;
}

RowMatrix LinearMixture::nextShares() const
{
    RowMatrix weighted = m_mixture.profiles.array().rowwise() * m_geneWeights.array();
    normaliseRows(weighted);
    RowMatrix shares = m_mixture.shares.cwiseProduct(m_ratios.times(weighted.transpose(), *m_workers));
    normaliseRows(shares);
    // An empty spot says nothing, so it stays as it was.
    for (int spot = 0; spot < shares.rows(); ++spot) {
        if (m_counts->totals[spot] <= 0)
            shares.row(spot) = m_mixture.shares.row(spot);
    }
    return shares.cwiseMax(1e-12F);
}

} // namespace tissuary::starfysh
