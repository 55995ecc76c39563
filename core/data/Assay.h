#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// The annotation of the features that marks them as chromosomes.
constexpr QLatin1StringView chromosomeColumn("fragments_on_chromosome");

/// Whether the values count each cell's ATAC fragments on each chromosome, and not its genes.
inline bool holdsFragments(const Dataset& dataset)
{
    return dataset.featureAnnotations.find(chromosomeColumn) != nullptr;
}

} // namespace tissuary
