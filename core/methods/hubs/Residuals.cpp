#include "core/methods/hubs/Residuals.h"

#include <cmath>

namespace tissuary::hubs {

Residuals::Residuals(const Dataset& dataset, bool bySample)
    : m_roots(Eigen::ArrayXd::Ones(dataset.observationCount())), m_groups(dataset.observationCount())
{
    const Column* samples = bySample ? dataset.samples() : nullptr;
    m_groupTotals.setZero(1 + (samples != nullptr ? samples->categories.size() : 0));
    for (int i = 0; i < m_roots.size(); ++i) {
        if (dataset.hasCounts())
            m_roots[i] = std::sqrt(dataset.matrix->totals()[i]);
        if (samples != nullptr)
            m_groups[i] = 1 + samples->codes[i];
        m_groupTotals[m_groups[i]] += m_roots[i] * m_roots[i];
    }
}

Eigen::ArrayXd Residuals::of(GeneEntries gene) const
{
    Eigen::ArrayXd rates = Eigen::ArrayXd::Zero(groupCount());
    for (const auto& [observation, value] : gene)
        rates[m_groups[observation]] += value;
    rates /= m_groupTotals.max(1);
    Eigen::ArrayXd residuals(m_roots.size());
    for (int i = 0; i < residuals.size(); ++i)
        residuals[i] = -rates[m_groups[i]] * m_roots[i];
    for (const auto& [observation, value] : gene)
        residuals[observation] += value / m_roots[observation];
    return residuals;
}

} // namespace tissuary::hubs
