#pragma once

#include "core/data/Dataset.h"
#include "core/data/GeneSets.h"
#include "core/data/Progress.h"

namespace tissuary {

struct TumourOptions {
    static constexpr int fewestSpots = 50;
    static constexpr int mostSpots = 20000;

    /// How many spots the tissue covers. More make a larger piece, with more ducts and vessels of the same size.
    int spots = 2400;
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 means one for each core. The outcome does not depend on it.
};

struct SimulatedTumour {
    DatasetPtr dataset;
    GeneSets markers; ///< The built-in `human-tumour` set.
    Table truth;      ///< A row for each spot, and for each set of `markers` a column with its share of the RNA.
};

/// A made-up Visium section of a carcinoma, with a drawn H&E. Throws InputError or Cancelled.
SimulatedTumour simulateTumour(const TumourOptions& options, Progress& progress);

/// Writes a Space Ranger folder, with `markers.csv` and `truth.csv` in it. Throws InputError or Cancelled.
void writeTumour(const SimulatedTumour& tumour, const QString& directory, const Progress& progress);

} // namespace tissuary
