#pragma once

#include "tests/support/Metrics.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// Of the samples that `scored` allows: the share of the others whose label is the commonest among their 25 nearest of
/// the labelled data set, and the mixing of the two. `truth` has each observation's label.
std::pair<double, double> transferAndMixing(const Result& result, const Column& truth, const QString& labelled,
                                            const std::vector<bool>& scored = {});

std::vector<Metric> matchedLineMetrics(const QString& method, std::uint64_t seed);
std::vector<Metric> allLineMetrics(const QString& method, std::uint64_t seed);
/// The best models among all lines, and the calls of the bowel lines alone.
std::vector<Metric> lineageMetrics(std::uint64_t seed);
/// Celligner 1 with the true labels as clusters, against the numbers of an independent program.
std::vector<Metric> fixedClusterMetrics();
std::vector<Metric> stimulationMetrics(std::uint64_t seed);
std::vector<Metric> counterfactualMetrics(std::uint64_t seed);
std::vector<Metric> dependencyMetrics(std::uint64_t seed);

} // namespace tissuary::testing
