#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

struct TherapyOptions {
    int cellsPerSample = 500;
    std::uint64_t seed = 1;
};

struct SimulatedTherapy {
    DatasetPtr dataset;
    Table truth; ///< A row for each sample: `response`, `day`, and each type's expected share.
};

/// Made-up marrow cells before and after a therapy on day 0. In responders, T and NK cells grow together while the
/// leukaemia shrinks; in non-responders each type goes its own way. Types express ligands and receptors. Throws
/// Cancelled.
SimulatedTherapy simulateTherapy(const TherapyOptions& options, Progress& progress);

} // namespace tissuary
