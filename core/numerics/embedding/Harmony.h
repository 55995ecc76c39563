#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary {

struct HarmonyOptions {
    int clusters = 0;       ///< Zero gives one for each 30 points, and at most 100.
    bool pressHard = false; ///< Doubles the pressure to mix, from Harmony's theta of 2 to 4.
    std::uint64_t seed = 1;
};

/// `points` without the shifts between batches, numbered from 0, that show within soft clusters which are pressed to
/// mix the batches (Korsunsky et al.'s Harmony).
RowMatrix harmonised(const RowMatrix& points, const std::vector<int>& batches, const HarmonyOptions& options,
                     Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
