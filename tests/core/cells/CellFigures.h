#pragma once

#include "tests/support/Figures.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// The share of labelled rows whose 15 nearest others vote for their label. Rows with no place count as wrong.
double voteAccuracy(const RowMatrix& map, const std::vector<int>& labels);

/// Each runs one analysis with default settings, on one thread. The last figure is its time.
std::vector<Figure> bloodClusterFigures(std::uint64_t seed);
std::vector<Figure> wormFigures(std::uint64_t seed);
std::vector<Figure> mixtureFigures(std::uint64_t seed);
std::vector<Figure> correctedMixtureFigures(std::uint64_t seed);
std::vector<Figure> plantedDisruptionFigures(std::uint64_t seed);
/// Two random halves of one real lineage.
std::vector<Figure> halvesFigures(std::uint64_t seed);

} // namespace tissuary::testing
