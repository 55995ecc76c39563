#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/SparseRows.h"

namespace tissuary {

struct PcaOptions {
    int components = 30; ///< No more are returned than the matrix has rows or columns.
    /// Passes of subspace iteration. Raising it sharpens the components that barely stand out from the noise.
    int iterations = 7;
    std::uint64_t seed = 1;
};

struct PcaResult {
    RowMatrix scores;               ///< A row for each row of the input, and a column for each component.
    RowMatrix axes;                 ///< A row for each column of the input. Beyond the input's rank, axes are zero.
    Eigen::VectorXf singularValues; ///< Descending.
};

/// A matrix that is known by its products with dense ones.
struct Operand {
    int rows = 0;
    int columns = 0;
    std::function<RowMatrix(const RowMatrix&)> times;
    std::function<RowMatrix(const RowMatrix&)> transposedTimes;
};

/// `sparse - rowFactors * columnFactors`, which is never formed. All four arguments must outlive it.
Operand operandOf(const SparseRows& sparse, const RowMatrix& rowFactors, const RowMatrix& columnFactors,
                  Workers& workers);

PcaResult truncatedSvd(const Operand& matrix, const PcaOptions& options, const Checkpoint& checkpoint = unwatched);

/// The leading singular vectors of `sparse - rowFactors * columnFactors`, which is never formed.
PcaResult truncatedSvd(const SparseRows& sparse, const RowMatrix& rowFactors, const RowMatrix& columnFactors,
                       const PcaOptions& options, Workers& workers, const Checkpoint& checkpoint = unwatched);

/// The principal components of the rows of a sparse matrix.
PcaResult pca(const SparseRows& sparse, const PcaOptions& options, Workers& workers,
              const Checkpoint& checkpoint = unwatched);

/// The same for a dense matrix, which is not copied.
PcaResult pca(const MatrixView& dense, const PcaOptions& options, Workers& workers,
              const Checkpoint& checkpoint = unwatched);

/// The exact scores of points with few columns. Components beyond the number of columns are zero.
RowMatrix principalScores(const RowMatrix& points, int components);

} // namespace tissuary
