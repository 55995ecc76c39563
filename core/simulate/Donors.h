#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct DonorOptions {
    int cellsPerDonor = 400;
    std::uint64_t seed = 1;
};

struct SimulatedDonors {
    DatasetPtr dataset; ///< Cells, with `cluster`, `type`, `donor` and `response`.
    DatasetPtr bulk;    ///< Other people's samples, with each type's true share of the cells and `response`.
};

/// Made-up blood of ten donors. Five types differ in their markers and their size, and two of them come as two clusters
/// with one profile. One donor lacks the dendritic cells. Responders have more NK cells. Throws Cancelled.
SimulatedDonors simulateDonors(const DonorOptions& options, Progress& progress);

} // namespace tissuary
