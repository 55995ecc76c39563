#pragma once

#include <vector>

namespace tissuary {

/// An adjusted P below this is called significant.
constexpr double significantP = 0.05;

/// The two-sided p of a standard normal score. It is never zero, so that its logarithm can be plotted.
double twoSidedP(double z);

/// The standard normal score that is as rare as `t` is under Student's distribution.
double normalScoreOf(double t, double degrees);

/// Benjamini and Hochberg's adjustment.
std::vector<double> adjustedP(const std::vector<double>& p);

/// A variance, and the degrees of freedom behind it.
struct Variance {
    double value = 0;
    double degrees = 0;
};

/// For each group of estimates, the prior from which their true variances seem drawn (Smyth 2004). The groups share
/// its degrees of freedom. No group is empty, and every estimate has degrees of freedom.
std::vector<Variance> variancePriors(const std::vector<std::vector<Variance>>& groups);

} // namespace tissuary
