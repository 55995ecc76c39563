#pragma once

#include "core/methods/diisco/Samples.h"

namespace tissuary::diisco {

/// Fits each condition of the study under the prior, and puts the curves, edges and their settings into `result`.
void fitAndReport(Result& result, const SampleSeries& study, const Eigen::MatrixXd& prior, const AnalysisInput& input,
                  Progress& progress);

} // namespace tissuary::diisco
