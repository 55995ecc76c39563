#pragma once

#include "tests/support/Metrics.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// The share of labelled rows whose 15 nearest others vote for their label. Rows with no place count as wrong.
double voteAccuracy(const RowMatrix& map, const std::vector<int>& labels);

/// Each runs one analysis with default settings, on one thread. The last metric is its time.
std::vector<Metric> bloodClusterMetrics(std::uint64_t seed);
std::vector<Metric> wormMetrics(std::uint64_t seed);
std::vector<Metric> mixtureMetrics(std::uint64_t seed);
std::vector<Metric> correctedMixtureMetrics(std::uint64_t seed);
std::vector<Metric> plantedDisruptionMetrics(std::uint64_t seed);
/// Two random halves of one real lineage.
std::vector<Metric> halvesMetrics(std::uint64_t seed);

} // namespace tissuary::testing
