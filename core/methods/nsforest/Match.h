#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"

namespace tissuary {

/// Friedman and Rafsky's z for whether the rows marked `first` and the others come from one distribution, by the
/// minimum spanning tree of their cosine distances. It is negative if they keep apart.
double runsScore(RowMatrix points, const std::vector<bool>& first);

/// FR-Match: which clusters of a saved reference each cluster cannot be told from.
Analysis matchAnalysis();

} // namespace tissuary
