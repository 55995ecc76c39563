#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct CancerModelOptions {
    int tumours = 400;
    int lines = 150;
    int genes = 1000;
    std::uint64_t seed = 1;
};

struct SimulatedModels {
    DatasetPtr tumours; ///< With `lineage`.
    DatasetPtr lines;   ///< With `lineage` and `name`.
    Table mutations;    ///< These two have a row for each line, after its id.
    Table effects;
};

/// Made-up log2(TPM + 1) of six lineages. The tumours are mixed with immune and stromal cells. The lines have an offset
/// of their own, and a tenth of them are of a seventh lineage, which has no tumours. Lines depend on KRAS if it is
/// mutated, and on SOX10 as far as they express it. Throws Cancelled.
SimulatedModels simulateModels(const CancerModelOptions& options, Progress& progress);

} // namespace tissuary
