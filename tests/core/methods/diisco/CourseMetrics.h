#pragma once

#include "tests/support/Metrics.h"
#include "tests/support/Running.h"

namespace tissuary::testing {

/// On the simulated signals with noise "01" or "05".
std::vector<Metric> signalMetrics(const QString& noise, std::uint64_t seed);
/// Against the exact posterior of CAR-T experiment C.
std::vector<Metric> exactPosteriorMetrics(std::uint64_t seed);

struct Abundances {
    int types = 4;
    int times = 20;
    double correlation = 0; ///< Between the logarithms of the first two.
};

/// Smooth abundances counted in 2,000 cells, as a wide table with the types T0, T1...
DatasetPtr countedCourse(const Abundances& abundances, std::uint64_t seed);

/// The share of edges that are supported; with a correlation, how often the planted one is, with the right sign.
double supportedShare(const Abundances& abundances, int repeats);
std::vector<Metric> supportMetrics();

} // namespace tissuary::testing
