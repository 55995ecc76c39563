#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"

#include <array>
#include <span>

namespace tissuary {

/// The observations of A, then those of B.
using Sides = std::array<std::vector<int>, 2>;

/// One gene in A against B. The defaults are those of a gene that does not differ.
struct Difference {
    double log2FoldChange = 0;
    double z = 0;
    std::array<double, 2> shares{}; ///< Of the observations with a value above zero.
    double auc = 0.5;
};

/// Wilcoxon's rank-sum test of one gene, corrected for ties. Of each side it takes the values that are not zero,
/// ascending, and its size. For scaled values the difference of the means stands in for the fold change.
Difference rankSum(std::span<const float> inA, double sizeOfA, std::span<const float> inB, double sizeOfB,
                   ValueScale scale);

/// The share of its molecules that each observation of A and then of B keeps. Empty for all of them.
struct Thinning {
    std::vector<float> kept{};
    std::uint64_t seed = 1;
};

/// That test of every gene, with counts as shares of their observation's total. Neither side is empty. The fold change
/// and the shares are those of all molecules.
std::vector<Difference> rankSums(const Dataset& dataset, const Sides& sides, const Thinning& thinning, Workers& workers,
                                 const Checkpoint& checkpoint);

} // namespace tissuary
