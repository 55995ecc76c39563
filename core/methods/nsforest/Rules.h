#pragma once

#include "core/methods/nsforest/Expression.h"
#include <optional>

namespace tissuary::nsforest {

/// For each cell, its side in the search for one cluster's markers.
enum class Side : std::uint8_t { Other, Target, Unused };
using CellSides = std::vector<Side>;

/// Holds in a cell whose value is above the threshold; if negative, in one whose value is not.
struct Term {
    int gene = 0;
    double threshold = 0;
    bool negative = false;
};

/// A cell is called if all terms hold. An empty rule calls none.
using Rule = std::vector<Term>;

struct Confusion {
    double hits = 0;
    double falseCalls = 0;
    double misses = 0;

    /// `beta` below 1 favours precision.
    double f(double beta) const;
    double precision() const { return hits / std::max(1.0, hits + falseCalls); }
    double recall() const { return hits / std::max(1.0, hits + misses); }
};

/// The one split with the least Gini impurity. Unset if the gene is constant.
std::optional<double> thresholdOf(const Gene& gene, const CellSides& sides);

std::vector<bool> calledBy(const Rule& rule, const std::vector<Gene>& genes, std::size_t cellCount);
Confusion confusionOf(const Rule& rule, const std::vector<Gene>& genes, const CellSides& sides);

/// Among at most ten positive terms, the best subset of each size, with its F.
std::vector<std::pair<Rule, double>> bestSubsets(const Rule& terms, const std::vector<Gene>& genes,
                                                 const CellSides& sides, double beta);

/// Adds up to two of `candidates` as genes that must not be detected, where that clearly raises F.
Rule withNegatives(Rule rule, const std::vector<int>& candidates, const std::vector<Gene>& genes,
                   const CellSides& sides, double beta);

} // namespace tissuary::nsforest
