#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"
#include <span>

namespace tissuary {

/// A gene's values that are not zero, each after its place among the observations that were read, ascending.
using GeneEntries = std::span<const std::pair<int, float>>;

/// Calls `visit` with each place in `features`, from any thread. Only a part of the matrix is turned at a time.
void forEachGene(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                 Workers& workers, const Checkpoint& checkpoint, const std::function<void(int, GeneEntries)>& visit);
/// For all observations and features.
void forEachGene(const Matrix& matrix, Workers& workers, const Checkpoint& checkpoint,
                 const std::function<void(int, GeneEntries)>& visit);

} // namespace tissuary
