#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Hubs of single cells, from their types. docs/cells-in-tissue.md gives the method.
Analysis nichesAnalysis();

} // namespace tissuary
