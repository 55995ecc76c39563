#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Phenotypic volume, diffusion components and the mixing of samples.
Analysis diversityAnalysis();

} // namespace tissuary
