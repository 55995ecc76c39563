#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Which bases open chromatin in each cell, by DragoNNFruit.
Analysis regulationAnalysis();

} // namespace tissuary
