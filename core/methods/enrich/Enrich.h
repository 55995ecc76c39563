#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Finds the gene sets that gather at either end of a ranking.
Analysis enrichAnalysis();

} // namespace tissuary
