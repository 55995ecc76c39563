#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Tests every gene for a difference between two groups of observations.
Analysis compareAnalysis();

} // namespace tissuary
