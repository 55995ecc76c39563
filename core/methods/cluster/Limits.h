#pragma once

#include "core/methods/Analysis.h"

namespace tissuary::cluster {

/// The cells within the input's quality limits. An unset limit leaves out only those far from the rest. Says how many
/// each limit left out, and throws InputError if too few remain.
std::vector<int> cellsWithinLimits(const AnalysisInput& input, QStringList& warnings, Progress& progress);

} // namespace tissuary::cluster
