#pragma once

#include "core/expression/RankSum.h"

namespace tissuary::compare {

/// The observations of one sample on one side, whose counts are added up. They have some.
struct Pool {
    std::vector<int> observations;
    bool inA = false;
    /// Pools of one block share a baseline. From 0, and the same for all unless they are paired.
    int block = 0;
};

/// Replaces the fold change and z of `genes` by those of a quasi-likelihood test of the pools' sums, under a negative
/// binomial model with moderated variances. Every block has both sides. `checkpoint` is called from any thread.
void testPools(const Matrix& counts, const std::vector<Pool>& pools, std::vector<Difference>& genes, Workers& workers,
               const Checkpoint& checkpoint);

} // namespace tissuary::compare
