#pragma once

#include "core/numerics/Significance.h"

namespace tissuary {

/// Straight lines between points, and level beyond them.
struct Trend {
    std::vector<std::pair<double, double>> points; ///< At least one, by ascending x.

    double at(double x) const;
};

/// Each variance drawn toward those of like `abundance`, which may be empty, with the degrees of freedom that it then
/// has. An outlier is hardly drawn (Phipson et al. 2016). An estimate may have no degrees of freedom.
std::vector<Variance> moderated(const std::vector<Variance>& estimates, const std::vector<double>& abundance);

} // namespace tissuary
