#include "core/methods/starfysh/model/LinearMixture.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

constexpr float leastShare = 1e-6F;
constexpr int warmUpSteps = 10;

} // namespace

LinearMixture::LinearMixture(const Counts& counts, const Tissue& tissue, const Markers& markers, Workers& workers)
    : m_counts(&counts), m_tissue(&tissue), m_workers(&workers), m_mask(markerMask(markers, counts.geneCount())),
      m_momentum(counts.spotCount())
{
    const Eigen::RowVectorXf isMarker = m_mask.colwise().maxCoeff();
    m_pseudoCounts = 1 + (0.9F * (m_mask.rowwise() - isMarker).array());
    m_geneWeights = (1 + isMarker.array()) / (counts.geneShares.array() + (0.5F / counts.totals.mean())).sqrt();
}

LinearMixture LinearMixture::fromMarkers(const Counts& counts, const Tissue& tissue, const MarkerShares& start,
                                         const ShareBounds& bounds, Workers& workers)
{
    LinearMixture fit(counts, tissue, start.markers, workers);
    fit.m_bounds = &bounds;
    fit.m_roles = start.roles;
    fit.m_takesRest = start.takesRest;
    fit.m_markerShares =
        counts.values.times(fit.m_mask.transpose(), workers).array().colwise() / counts.totals.array().max(1);
    Mixture& mixture = fit.m_mixture;
    mixture.shares = start.shares;
    mixture.profiles = fit.m_pseudoCounts.array().rowwise() * counts.geneShares.array();
    normaliseRows(mixture.profiles);
    fit.moveProfiles(warmUpSteps);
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
    for (int step = 0; step < warmUpSteps; ++step)
        mixture.shares = fit.nextShares(fit.multipliers(Factors::Left));
    return fit;
}

RowMatrix LinearMixture::profilesFor(const Counts& counts, const Tissue& tissue, const RowMatrix& shares,
                                     Workers& workers)
{
    LinearMixture fit(counts, tissue, Markers(shares.cols()), workers);
    fit.m_mixture = {.shares = shares, .profiles = counts.geneShares.replicate(shares.cols(), 1)};
    fit.moveProfiles(3 * warmUpSteps);
    return fit.m_mixture.profiles;
}

Mixture LinearMixture::after(int rounds, const Checkpoint& checkpoint)
{
    for (const double first = m_momentum.rounds(); m_momentum.rounds() < first + rounds;) {
        checkpoint((m_momentum.rounds() - first) / rounds);
        step();
    }
    return m_mixture;
}

void LinearMixture::moveProfiles(int rounds)
{
    for (Momentum momentum(m_counts->spotCount()); momentum.rounds() < rounds;) {
        momentum.carry({&m_mixture.profiles});
        m_mixture.profiles = nextProfiles(multipliers(Factors::Right));
    }
}

void LinearMixture::step()
{
    constexpr int roundsPerPrior = 5;
    m_momentum.carry({&m_mixture.shares, &m_mixture.profiles});
    const Multipliers both = multipliers(Factors::Both);
    RowMatrix shares = nextShares(both);
    m_mixture.profiles = nextProfiles(both);
    if (m_momentum.rounds() > m_nextPrior) {
        m_prior = priorOf(shares, *m_tissue);
        m_nextPrior = m_momentum.rounds() + roundsPerPrior - 1;
    }
    if (!m_roles.empty())
        heedMarkers(shares);

    // The toll is what empties a state that is absent.
    const float toll = 0.012F / static_cast<float>(shares.cols() - std::ranges::count(m_roles, Role::Unexplained));
    const auto strengths = m_prior.strengths.array();
    const auto pull = strengths / (strengths.colwise() + m_counts->totals.array());
    m_mixture.shares = (shares.array() + (m_prior.shares - shares).array() * pull - toll).max(leastShare);
    normaliseRows(m_mixture.shares);
    // The profiles need some rounds to take in their markers.
    if (m_bounds != nullptr && m_momentum.rounds() > warmUpSteps)
        m_bounds->boundSpotsAndSamples(m_mixture);
    else if (m_bounds != nullptr)
        m_bounds->boundSpots(m_mixture);
}

/// A tissue varies in more ways than it has states, and the likelihood would spend the rare states on those. So each
/// round moves a share part of the way to where it would account for the spot's markers.
void LinearMixture::heedMarkers(RowMatrix& shares) const
{
    constexpr float markerStep = 0.14F;
    constexpr float restGrowth = 0.02F;
    // States x states: the share of a state's RNA that another's markers hold.
    const RowMatrix marking = product(m_mixture.profiles, m_mask, Transpose::Right);
    const RowMatrix surplus =
        (m_markerShares - product(shares, marking)).array().colwise() * m_counts->totals.array().sign();
    const Eigen::RowVectorXf overall = product(m_counts->totals, shares, Transpose::Left) / m_counts->totals.sum();
    for (int state = 0; state < shares.cols(); ++state) {
        auto column = shares.col(state).array();
        const auto takesRest = m_takesRest.col(state).array();
        column *= 1 + (restGrowth * takesRest);
        if (m_roles[state] == Role::Marked || m_roles[state] == Role::Unconfirmed) {
            const float own = marking(state, state);
            const float elsewhere =
                (overall.dot(marking.col(state)) - (overall[state] * own)) / std::max(1 - overall[state], 1e-3F);
            const float contrast = std::max(own - elsewhere, 0.3F * own);
            const float rarity = 1 - (overall[state] / overall.maxCoeff());
            column +=
                markerStep * rarity * (1 - takesRest) * (surplus.col(state).array() / contrast).max(-column).min(1);
        }
    }
    normaliseRows(shares);
}

Multipliers LinearMixture::multipliers(Factors wanted) const
{
    return multipliersOf(m_counts->values, m_mixture.shares, m_mixture.profiles.transpose(), wanted, *m_workers,
                         m_geneWeights);
}

RowMatrix LinearMixture::nextProfiles(const Multipliers& multipliers) const
{
    const RowMatrix assigned = m_mixture.profiles.cwiseProduct(multipliers.ofRight.transpose());
    RowMatrix profiles = assigned + m_pseudoCounts;
    for (int state = 0; state < profiles.rows(); ++state)
        profiles.row(state).array() /= assigned.row(state).sum() + m_counts->geneShares.array().inverse();
    for (int state = 0; state < std::ssize(m_roles); ++state) {
        if (m_roles[state] == Role::Absent)
            profiles.row(state) = profiles.row(state).cwiseProduct(m_mask.row(state)) + 1e-5F * m_counts->geneShares;
    }
    normaliseRows(profiles);
    return profiles;
}

RowMatrix LinearMixture::nextShares(const Multipliers& multipliers) const
{
    const Eigen::RowVectorXf weighted = product(m_geneWeights, m_mixture.profiles, Transpose::Right);
    RowMatrix shares = m_mixture.shares.cwiseProduct(multipliers.ofLeft).array().rowwise() / weighted.array();
    normaliseRows(shares);
    // An empty spot says nothing, so it stays as it was.
    for (int spot = 0; spot < shares.rows(); ++spot) {
        if (m_counts->totals[spot] <= 0)
            shares.row(spot) = m_mixture.shares.row(spot);
    }
    return shares.cwiseMax(1e-12F);
}

} // namespace tissuary::starfysh
