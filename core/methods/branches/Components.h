#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary::branches {

/// The principal components of `cells` that stand above the noise, without the cell cycle. Throws InputError if there
/// is none.
RowMatrix componentsOf(const AnalysisInput& input, const std::vector<int>& cells, QStringList& warnings,
                       Workers& workers, const Checkpoint& checkpoint);

} // namespace tissuary::branches
