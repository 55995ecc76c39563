#pragma once

#include "core/numerics/Dense.h"

namespace tissuary::dragonnfruit {

/// The ranks of the values, from 0 to 1.
Eigen::VectorXf scaledRanks(const Eigen::VectorXf& values);

/// The two columns of cells x sites between which use passes most clearly as `time` goes on: the early one, then the
/// late.
std::pair<int, int> handoverOf(const RowMatrix& uses, const Eigen::VectorXf& time);

/// Orders cells by how far the late site's use has overtaken the early one's, from 0 to 1.
Eigen::VectorXf clockOf(const Eigen::VectorXf& early, const Eigen::VectorXf& late);

/// Whether a site's use hardly differs between cells.
bool isFlat(const Eigen::VectorXf& uses);

} // namespace tissuary::dragonnfruit
