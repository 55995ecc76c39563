#pragma once

#include "core/methods/diisco/Gibbs.h"

namespace tissuary::diisco {

// Shares add up to one, so W is not zero among types that have nothing to do with each other.

/// Grid x edges, in the order of Gibbs: W given the curves at their means, which takes no sampling.
Eigen::ArrayXXd quickEdges(const Course& course, const Eigen::MatrixXd& prior, const GibbsOptions& options);

} // namespace tissuary::diisco
