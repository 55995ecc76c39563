#include "core/methods/starfysh/ShareBounds.h"

namespace tissuary::starfysh {
namespace {

constexpr float leastBoundedShare = 1e-6F;
/// The floor is this much higher for single spots, whose upper limits are wide.
constexpr float spotFloor = 1.6F;

/// About the upper 97.5% limit of a Poisson mean.
RowMatrix upperLimits(const RowMatrix& counts)
{
    return counts.array() + (2 * (counts.array() + 1).sqrt()) + 1;
}

void keepUnder(RowMatrix& shares, const RowMatrix& ceilings)
{
    shares = shares.cwiseMin(ceilings).cwiseMax(leastBoundedShare);
    normaliseRows(shares);
    shares = shares.cwiseMin(ceilings).cwiseMax(leastBoundedShare);
    shares.rightCols(1) += (1 - shares.rowwise().sum().array()).max(0).matrix();
    normaliseRows(shares);
}

} // namespace

void discount(Mixture& mixture, const RowMatrix& credit)
{
    RowMatrix moved = mixture.shares.array() * (1 - credit.array());
    moved.rightCols(1) = mixture.shares.rightCols(1);
    mixture.shares -= moved;
    mixture.shares.rightCols(1) = moved.rowwise().sum();
    mixture.profiles.bottomRows(1) = product(columnMeans(moved) / columnMeans(moved).sum(), mixture.profiles);
}

ShareBounds::ShareBounds(const Counts& raw, std::vector<int> samples, const Markers& markers, RowMatrix floors,
                         Workers& workers)
    : m_samples(std::move(samples)), m_mask(markerMask(markers, raw.geneCount())), m_totals(raw.totals),
      m_floors(std::move(floors))
{
    const RowMatrix counted = raw.values.times(m_mask.transpose(), workers);
    m_mostInSpots = upperLimits(counted).array().colwise() / m_totals.array().max(1);
    m_mostInSamples = upperLimits(sumsBySample(counted, m_samples));
}

Eigen::RowVectorXf ShareBounds::markerLevels(const Mixture& mixture) const
{
    return mixture.profiles.cwiseProduct(m_mask).rowwise().sum();
}

RowMatrix ShareBounds::ceilings(const Mixture& mixture) const
{
    // The cells of one spot may express their markers half as much as the average ones.
    const RowMatrix least =
        (spotFloor * m_floors).cwiseMax(markerLevels(mixture).replicate(m_floors.rows(), 1) / 2).cwiseMax(1e-9F);
    return m_mostInSpots.cwiseQuotient(rowsOf(least, m_samples));
}

void ShareBounds::boundSpots(Mixture& mixture) const
{
    keepUnder(mixture.shares, ceilings(mixture));
}

void ShareBounds::boundSpotsAndSamples(Mixture& mixture) const
{
    const RowMatrix held = sumsBySample(mixture.shares.array().colwise() * m_totals.array(), m_samples);
    const RowMatrix levels =
        m_mostInSamples.cwiseQuotient(held.cwiseMax(1e-9F)).cwiseMin(markerLevels(mixture).replicate(held.rows(), 1));
    const RowMatrix kept = ((levels.array() + 1e-9F) / (m_floors.array() + 1e-9F)).sqrt();
    const RowMatrix factors = rowsOf(kept, m_samples);
    const RowMatrix shrunk = (factors.array() < 1).select(mixture.shares.cwiseProduct(factors), 1);
    keepUnder(mixture.shares, ceilings(mixture).cwiseMin(shrunk));
}

} // namespace tissuary::starfysh
