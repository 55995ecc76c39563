#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"

#include <cstdint>

// Preranked gene set enrichment analysis (Subramanian et al. 2005).
namespace tissuary::enrich {

/// Places in the ranking, ascending.
using Members = std::vector<int>;

/// Rarer scores are given this p.
constexpr double smallestP = 1e-10;

struct Enrichment {
    double score = 0;           ///< From -1, for a set at the bottom, to 1.
    double normalisedScore = 0; ///< Over the mean size of random sets' scores of that sign.
    double p = 1;               ///< Among random sets of the same size whose scores have that sign.
    Members leadingEdge;        ///< The most extreme first.
};

/// `weights` holds the size of each ranked gene's score, which is above zero. Every set has some genes, but not all.
/// `checkpoint` is called from any thread.
std::vector<Enrichment> enrichments(const std::vector<double>& weights, const std::vector<Members>& sets,
                                    std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint);

} // namespace tissuary::enrich
