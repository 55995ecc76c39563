#pragma once

#include "tests/support/Metrics.h"

#include "core/data/Table.h"
#include <cstdint>

namespace tissuary::testing {

/// Of the drawn nuclei of MoNuSeg, at full size and at half.
std::vector<Metric> nucleiMetrics();

/// Malignant cells and spots in real tumours, and planted clones.
std::vector<Metric> malignancyMetrics(std::uint64_t seed);

/// How many cells are called where none is malignant.
std::vector<Metric> normalTissueMetrics(std::uint64_t seed);

std::vector<Metric> marginMetrics(std::uint64_t seed);

/// Niches and neighbours in the spleens, as they are and shuffled, and clusters of proteins.
std::vector<Metric> cellsInTissueMetrics(std::uint64_t seed);

/// The pairs of all cells whose adjusted P is at most 0.05.
int calledIn(const Table& tests);

} // namespace tissuary::testing
