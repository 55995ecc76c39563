#pragma once

#include "core/methods/diisco/Samples.h"

namespace tissuary::diisco {

/// For each type, log((c + 0.5) / (n - c + 0.5)) of its c of n cells.
Eigen::ArrayXd logOddsOf(const Sample& sample);
/// The variance that counting gives those.
Eigen::ArrayXd countingVarianceOf(const Sample& sample);

/// If the samples name patients, tests each type's change within each condition, and between conditions.
void reportChanges(Result& result, const SampleSeries& study, const AnalysisInput& input);

} // namespace tissuary::diisco
