#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Models aligned with tumours, or one study with another, by Celligner 1 or 2.
Analysis alignAnalysis();

} // namespace tissuary
