#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// NS-Forest: the fewest genes that tell each cluster from the others.
Analysis markersAnalysis();

} // namespace tissuary
