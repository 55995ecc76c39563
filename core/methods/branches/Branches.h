#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// From one root to the ends, a pseudotime, the fates of each cell, and a tree.
Analysis branchesAnalysis();

} // namespace tissuary
