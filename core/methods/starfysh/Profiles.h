#pragma once

#include "core/methods/starfysh/model/LinearMixture.h"

namespace tissuary::starfysh {

/// States x features of `matrix`: the model's profiles, extended to the other features with the shares held fixed.
/// `totals` holds each feature's counts. Rows add up to one, and only a feature with no counts has zeros.
RowMatrix profilesOfAllFeatures(const Matrix& matrix, const Eigen::VectorXf& totals, const Counts& counts,
                                const Mixture& mixture, Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
