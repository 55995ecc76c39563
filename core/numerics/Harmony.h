#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary {

/// `points` without the shifts between batches, numbered from 0, that show within soft clusters which are pressed to
/// mix the batches (Korsunsky et al.'s Harmony).
RowMatrix harmonised(const RowMatrix& points, const std::vector<int>& batches, std::uint64_t seed, Workers& workers,
                     const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
