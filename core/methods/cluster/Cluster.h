#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// From counts to clusters and a map of single cells.
Analysis clusterAnalysis();

} // namespace tissuary
