#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct AtlasOptions {
    int cells = 100000;
    int depth = 1500; ///< Counts in the typical cell.
    std::uint64_t seed = 1;
    int threads = 1;
};

/// Made-up cells of 20,000 genes, with their `type`. Thirty types of unequal size lie in six families, whose members
/// differ little, and each type varies along a programme of its own. Throws Cancelled.
DatasetPtr simulateAtlas(const AtlasOptions& options, Progress& progress);

} // namespace tissuary
