#pragma once

#include "tests/support/Figures.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// Each cluster's F0.5, worked out afresh from the counts and the reported markers and thresholds.
std::vector<double> recomputedF(const Dataset& dataset, const QString& column, const Table& markers);

std::vector<Figure> sortedBloodFigures(std::uint64_t seed);
/// Signatures from the lupus cells, on bulk blood against flow cytometry.
std::vector<Figure> unmixedBloodFigures();
std::vector<Figure> suppliedSignatureFigures();
/// The clusters of control cells as the reference for stimulated ones.
std::vector<Figure> matchFigures();

} // namespace tissuary::testing
