#pragma once

#include "tests/support/Metrics.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// Each cluster's F0.5, worked out afresh from the counts and the reported markers and thresholds.
std::vector<double> recomputedF(const Dataset& dataset, const QString& column, const Table& markers);

std::vector<Metric> sortedBloodMetrics(std::uint64_t seed);
/// Signatures from the lupus cells, on bulk blood against flow cytometry.
std::vector<Metric> unmixedBloodMetrics();
std::vector<Metric> suppliedSignatureMetrics();
/// The clusters of control cells as the reference for stimulated ones.
std::vector<Metric> matchMetrics();

} // namespace tissuary::testing
