#pragma once

#include "core/methods/diisco/Samples.h"
#include "core/numerics/GaussianProcess.h"

namespace tissuary::diisco {

/// Whether there are several patients, and some have several samples.
bool followPatients(const std::vector<Sample>& samples);

/// The log odds of one type at the times `at`, in a typical patient. Each patient has an offset from it.
Posterior patientCurveOf(const std::vector<Sample>& samples, int type, const Eigen::VectorXd& at);

} // namespace tissuary::diisco
