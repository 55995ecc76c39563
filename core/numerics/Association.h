#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace tissuary {

/// How two measurements of the same subjects go together. NaN where it is not defined.
struct Association {
    double estimate = NAN;
    double lower = NAN; ///< Of a 95% bootstrap interval.
    double upper = NAN;
    double p = NAN;      ///< Two-sided.
    double leastP = NAN; ///< The least that so many subjects allow.
};

/// Spearman's rho, or if the outcomes are 0 and 1, the AUC. P is from all orders of the outcomes if there are at most
/// 400,000, and otherwise from 10,000 shuffles.
Association rankAssociation(const std::vector<double>& values, const std::vector<double>& outcomes, bool binary,
                            std::uint64_t seed);

/// Between estimates and known values. Pearson's r is NaN if either is constant.
struct Agreement {
    double r = NAN;
    double concordance = NAN; ///< Lin's.
    double rmse = NAN;
};

Agreement agreementOf(const std::vector<double>& estimates, const std::vector<double>& known);

} // namespace tissuary
