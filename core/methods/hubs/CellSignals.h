#pragma once

#include "core/methods/Analysis.h"

namespace tissuary::hubs {

/// Tests where cells of one type that have a ligand touch cells of another that have its receptor.
Result signalsBetweenCells(const AnalysisInput& input, Progress& progress);

} // namespace tissuary::hubs
