#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Random.h"

namespace tissuary {

/// For each observation of `groups`, one group after the other, the share of its molecules to keep so that all groups
/// are as shallow as the shallowest, quantile by quantile. Empty without counts, or if chance explains their depths.
std::vector<float> keptForEqualDepth(const Dataset& dataset, const std::vector<std::vector<int>>& groups);

/// Keeps each molecule with that chance, as shallower sequencing would.
float thinned(float count, float chance, Random& random);

} // namespace tissuary
