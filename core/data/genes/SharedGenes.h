#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// The genes of several samples together: those that each sample lists, or has left out for not being seen.
struct SharedGenes {
    Features features;
    std::vector<std::vector<int>> places; ///< For each sample, its number for each gene, or -1 if it was not seen.
};

/// Throws InputError if no gene is left, or Cancelled.
SharedGenes sharedGenes(const std::vector<DatasetPtr>& parts, const Progress& progress);

} // namespace tissuary
