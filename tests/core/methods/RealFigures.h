#pragma once

#include "tests/support/Figures.h"

namespace tissuary::testing {

/// The cases in which real data are scored against their truth.
QStringList accuracyCases();
/// More of those, which take too long for the tests.
QStringList longAccuracyCases();

/// Reads the case's data, deconvolves them with default settings, and scores the result.
std::vector<Figure> measureAccuracy(const QString& name, int threads);

} // namespace tissuary::testing
