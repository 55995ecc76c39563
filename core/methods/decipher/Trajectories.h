#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Decipher: a map of cells, paths through it, and the genes that differ between them.
Analysis trajectoriesAnalysis();

} // namespace tissuary
