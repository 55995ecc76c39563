#pragma once

#include "tests/support/Metrics.h"

#include <cstdint>

namespace tissuary::testing {

/// Of the drawn nuclei of MoNuSeg, at full size and at half.
std::vector<Metric> nucleiMetrics();

/// Malignant cells and spots in real tumours, and planted clones.
std::vector<Metric> malignancyMetrics(std::uint64_t seed);

/// How many cells are called where none is malignant.
std::vector<Metric> normalTissueMetrics(std::uint64_t seed);

std::vector<Metric> marginMetrics(std::uint64_t seed);

} // namespace tissuary::testing
