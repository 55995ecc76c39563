#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Tests which types of a label are more common in one group of samples.
Analysis abundanceAnalysis();

} // namespace tissuary
