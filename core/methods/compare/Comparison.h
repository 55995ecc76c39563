#pragma once

#include "core/methods/replicates/Pseudobulk.h"

namespace tissuary::compare {

/// Every gene in one set of observations against another.
struct Comparison {
    QString group{}; ///< Within which it was made, if there are several.
    Sides sides;
    std::optional<Design> design{}; ///< Unset if the observations were only ranked.
    bool hasP = true;
    Pseudobulk bulk{};
    std::vector<Difference> genes{};
    std::vector<bool> tested{};
    std::vector<double> adjusted{};

    /// Fills in the last four. Without a design, the counts of the deeper side are thinned with that seed.
    void run(const Dataset& dataset, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint);
    double p(int gene) const;
    bool isCalled(int gene) const { return adjusted[gene] < 0.05; }
    /// The test, and what it counted.
    QString method(DataKind kind) const;
};

/// Raises each adjusted P to what it is over the genes of all the comparisons, so that more of them give no more false
/// genes.
void adjustTogether(std::vector<Comparison>& comparisons);

} // namespace tissuary::compare
