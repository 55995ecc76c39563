#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// The shares of cell types in bulk samples, from a signature.
Analysis unmixAnalysis();

} // namespace tissuary
