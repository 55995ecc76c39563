#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Names the cells of each cluster from markers or a reference.
Analysis annotateAnalysis();

} // namespace tissuary
