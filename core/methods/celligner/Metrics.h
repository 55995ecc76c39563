#pragma once

#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"
#include <QStringList>

namespace tissuary::celligner {

/// The nine scIB metrics, their weighted mean, and the mixing of the data sets, in the order of `metricNames`. NaN
/// where one is not defined. `before` is the uncorrected embedding, and data sets and labels are numbered from 0.
Eigen::VectorXf metricsOf(const RowMatrix& points, const RowMatrix& before, const std::vector<int>& cohorts,
                          const std::vector<int>& labels, std::uint64_t seed, Workers& workers);
QStringList metricNames();

} // namespace tissuary::celligner
