#pragma once

#include "core/methods/nsforest/Rules.h"

namespace tissuary::nsforest {

/// The Gini importance of each candidate in a random forest that tells the target cells from the others.
Eigen::ArrayXd importancesOf(const std::vector<Gene>& genes, const std::vector<int>& candidates, const CellSides& sides,
                             int trees, Random random, Workers& workers);

} // namespace tissuary::nsforest
