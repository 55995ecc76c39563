#pragma once

#include "core/data/Dataset.h"

namespace tissuary::testing {

/// A list of values for each observation, zeros included.
using DenseRows = std::vector<std::vector<float>>;

/// Cells c0, c1... and genes G0, G1...
std::shared_ptr<Dataset> datasetOf(const DenseRows& rows, std::vector<Column> annotations = {});

} // namespace tissuary::testing
