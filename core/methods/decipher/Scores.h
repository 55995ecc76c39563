#pragma once

#include "core/numerics/Dense.h"
#include <cmath>

namespace tissuary::decipher {

/// How well a space keeps stages in order and lets conditions part. Higher is better; NaN if it cannot be told.
struct Scores {
    double ordering = NAN; ///< As in the paper, where it falls with the number of conditions.
    double orderingRatio =
        NAN; ///< Within a condition, the distance between far stages over that between adjacent ones.
    double divergence = NAN;
};

/// `conditions` and `stages` number each row of `points` from 0, or are -1.
Scores scoresOf(const RowMatrix& points, const std::vector<int>& conditions, const std::vector<int>& stages);

} // namespace tissuary::decipher
