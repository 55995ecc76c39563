#pragma once

#include "core/methods/replicates/LinearTest.h"

namespace tissuary {

/// Each pool's total, corrected by its median ratio to the average pool, so that a few abundant genes that change do
/// not move all others. `sums` has a column for each pool, and none is empty.
Eigen::ArrayXd librarySizes(const Eigen::ArrayXXd& sums, const Design& design);

/// A quasi-likelihood F test of each row of `sums`, under a negative binomial model (Lund et al. 2012), with a trend in
/// the dispersion and robustly moderated variances. Rows with too few counts have an effect, but are not tested.
std::vector<Contrast> quasiLikelihoodTest(const Eigen::ArrayXXd& sums, const Eigen::ArrayXd& sizes,
                                          const Design& design, Workers& workers);

} // namespace tissuary
