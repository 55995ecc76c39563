#pragma once

#include "core/methods/replicates/LinearTest.h"

namespace tissuary {

/// The genes of each pool of a design.
struct Pseudobulk {
    /// Genes x pools: sums of counts, or else means of the values, with linear ones as ln(1 + x).
    Eigen::ArrayXXd values;
    Eigen::ArrayXd sizes; ///< The library size of each pool. Empty unless the values are counts.

    /// Of counts by a quasi-likelihood test, and of other values by a moderated t test.
    std::vector<Contrast> test(const Design& design, Workers& workers) const;
};

/// For counts, each pool must have some. `checkpoint` is called from any thread.
Pseudobulk pseudobulkOf(const Dataset& dataset, const Design& design, Workers& workers, const Checkpoint& checkpoint);

} // namespace tissuary
