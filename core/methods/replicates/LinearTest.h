#pragma once

#include "core/methods/replicates/Design.h"
#include <Eigen/Core>

namespace tissuary {

/// One thing in A against B. The defaults are those of one that is not tested.
struct Contrast {
    double effect = 0; ///< On the scale of the values, or for counts the natural logarithm of their ratio.
    double t = 0;
    double z = 0; ///< The standard normal score that is as rare as `t`.
    bool tested = false;
};

/// What is left of `values`, which have a column for each pool, without the baselines and the effect of the side.
Eigen::ArrayXXd residualsOf(const Eigen::ArrayXXd& values, const Design& design);

/// A moderated t test of each row, as limma's robust one. With `trend`, rows of like mean share their prior.
/// `leastVariances` is empty, or has one for each row.
std::vector<Contrast> linearTest(const Eigen::ArrayXXd& values, const Design& design, bool trend,
                                 const Eigen::ArrayXd& leastVariances = {});

} // namespace tissuary
