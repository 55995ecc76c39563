#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// DIISCO: curves of cell types over time, and how they go with each other.
Analysis interactionsAnalysis();

} // namespace tissuary
