#pragma once

#include "core/numerics/Workers.h"
#include <cstdint>

namespace tissuary::enrich {

// The running score of gene set enrichment analysis (Subramanian et al. 2005).

/// Places in the ranking, ascending.
using Members = std::vector<int>;

struct Enrichment {
    double score = 0;           ///< From -1, for a set at the bottom, to 1.
    double normalisedScore = 0; ///< Over the mean size of random sets' scores of that sign.
    Members leadingEdge;        ///< The most extreme first.
};

/// `weights` holds the size of each ranked gene's score, which is above zero. Every set has some genes, but not all.
std::vector<Enrichment> enrichments(const std::vector<double>& weights, const std::vector<Members>& sets,
                                    std::uint64_t seed, Workers& workers);

/// The running score at `count` even steps down the ranking, from before its first gene to after its last.
std::vector<double> runningScore(const std::vector<double>& weights, const Members& members, int count);

} // namespace tissuary::enrich
