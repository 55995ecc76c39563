#pragma once

#include "core/methods/starfysh/MarkerMatch.h"
#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// The built-in markers of the brain or of an epithelial organ, whichever the tissue shows. Unset if it shows neither.
/// None of their states is named as a tumour. `totals` holds each feature's counts.
std::optional<GeneSets> suitedMarkers(const Dataset& dataset, const Eigen::VectorXf& totals, Workers& workers,
                                      const Checkpoint& checkpoint);

} // namespace tissuary::starfysh
