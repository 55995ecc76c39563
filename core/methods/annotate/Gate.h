#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Names cells by gates on their proteins. docs/cells-in-tissue.md gives the method.
Analysis gateAnalysis();

} // namespace tissuary
