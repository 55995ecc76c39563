#pragma once

#include "core/data/Progress.h"
#include "core/data/matrix/Matrix.h"

namespace tissuary {

/// Whether the totals are those of droplets before any were filtered: mostly next to empty, and some far fuller.
/// Less evidence is needed if the file is `namedRaw`.
bool looksUnfiltered(const std::vector<double>& totals, bool namedRaw);

/// The droplets that hold a cell, ascending, by the test of emptyDrops (Lun et al. 2019). Throws Cancelled.
std::vector<int> callCells(const Matrix& counts, const Progress& progress);

} // namespace tissuary
