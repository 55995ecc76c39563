#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Solvers.h"

namespace tissuary {

/// The `count` largest eigenvalues, signs included, of a symmetric matrix that is known only by `times`, its product
/// with a vector. `count` is below `size`. The result is empty if they do not settle.
SymmetricEigen largestEigenvalues(int size, int count,
                                  const std::function<Eigen::VectorXd(const Eigen::VectorXd&)>& times, double tolerance,
                                  const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
