#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"
#include "core/numerics/Dense.h"

namespace tissuary {

/// At most `mostAxes` coordinates of these observations, in the embedding of that name or the table at that path.
/// Throws InputError.
RowMatrix givenEmbedding(const Dataset& dataset, const QString& name, const std::vector<int>& observations,
                         int mostAxes, Progress& progress);

} // namespace tissuary
