#pragma once

#include "core/expression/Genes.h"
#include <Eigen/Core>

namespace tissuary::hubs {

/// A gene's values less what is expected. For counts these are Pearson's residuals, up to a factor for each gene, so
/// that a spot's depth moves neither their mean nor their noise.
class Residuals {
public:
    /// With `bySample`, each sample has its own expectation.
    Residuals(const Dataset& dataset, bool bySample);

    Eigen::ArrayXd of(GeneEntries gene) const;
    /// For counts the root of each observation's total, and otherwise one.
    const Eigen::ArrayXd& roots() const { return m_roots; }
    /// From 0, for each observation.
    const std::vector<int>& groups() const { return m_groups; }
    int groupCount() const { return static_cast<int>(m_groupTotals.size()); }

private:
    Eigen::ArrayXd m_roots;
    std::vector<int> m_groups;
    Eigen::ArrayXd m_groupTotals;
};

} // namespace tissuary::hubs
