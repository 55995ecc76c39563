#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Dependencies ranked by selectivity, and the features that predict one of them.
Analysis biomarkersAnalysis();

} // namespace tissuary
