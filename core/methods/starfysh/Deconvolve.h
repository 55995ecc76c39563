#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Cell states and hubs in tissue, by Starfysh.
Analysis deconvolveAnalysis();

} // namespace tissuary
