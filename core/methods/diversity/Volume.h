#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary::diversity {

/// The mean logarithm of the variances along the axes of these points, less the bias of a sample of their number.
/// There are more points than dimensions.
double logVolumeOf(const RowMatrix& points);

/// Adds the phenotypic volume of each of `groups`, whose `members` are observations. Throws InputError.
void addVolumes(Result& result, const AnalysisInput& input, const Column& groups,
                const std::vector<std::vector<int>>& members, Workers& workers, const Checkpoint& checkpoint);

} // namespace tissuary::diversity
