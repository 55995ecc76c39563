#pragma once

#include "core/numerics/SparseRows.h"

namespace tissuary::diversity {

struct Volume {
    int rank = 0;
    double logDeterminant = 0; ///< The sum of the logarithms of the eigenvalues that are not zero.
};

/// Of the covariance between the columns of `values`, which has a row for each of at least two cells.
Volume volumeOf(const RowMatrix& values);

/// A dense copy of those rows.
RowMatrix denseRows(const SparseRows& values, std::span<const int> rows);

/// Keeps each molecule with that chance, as shallower sequencing would.
void thin(RowMatrix& counts, double chance, Random& random);

} // namespace tissuary::diversity
