#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// The genes that any of several samples lists.
struct SharedGenes {
    Features features;
    std::vector<std::vector<int>> places; ///< For each sample, its number for each gene, or -1 if it does not list it.
    std::vector<std::vector<bool>> measured{}; ///< Likewise. A gene may be left out only for not being seen.
};

/// Throws InputError if no gene is measured in all, or Cancelled.
SharedGenes sharedGenes(const std::vector<DatasetPtr>& parts, const Progress& progress);

} // namespace tissuary
