#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct LineageOptions {
    int cells = 3000;
    int genes = 1000;      ///< At least 100.
    bool disrupted = true; ///< Without it, the two conditions are two halves of one.
    std::uint64_t seed = 1;
};

struct SimulatedLineages {
    DatasetPtr dataset;
    std::vector<double> times;   ///< Of each cell, from 0 to 1.
    std::vector<bool> disrupted; ///< Of each gene.
};

/// Made-up blood cells that mature along a healthy and a diseased lineage. In the second, every twentieth gene drifts
/// to another level or another time, and a mutation spreads. Throws Cancelled.
SimulatedLineages simulateLineages(const LineageOptions& options, Progress& progress);

} // namespace tissuary
