#pragma once

#include "core/numerics/SparseRows.h"

namespace tissuary {

/// What multiplies each side in a step toward counts ~ Poisson(left * transpose(right)). R is the counts over that
/// product.
struct Multipliers {
    RowMatrix ofLeft;  ///< R * diagonal(columnWeights) * right.
    RowMatrix ofRight; ///< transpose(R) * left.
};

enum class Factors : std::uint8_t { Left, Right, Both };

/// Takes one pass through the counts. No `columnWeights` stand for ones.
Multipliers multipliersOf(const SparseRows& counts, const RowMatrix& left, const RowMatrix& right, Factors wanted,
                          Workers& workers, const Eigen::RowVectorXf& columnWeights = {});

} // namespace tissuary
