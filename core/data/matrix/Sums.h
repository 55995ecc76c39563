#pragma once

#include "core/data/matrix/Matrix.h"

namespace tissuary {

/// The sum of each feature's values.
std::vector<double> featureSums(const Matrix& matrix);

} // namespace tissuary
