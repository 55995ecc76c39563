#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// scA2SIGN: groups of collinear clusters, and the genes that mark each in every subject.
Analysis signaturesAnalysis();

} // namespace tissuary
