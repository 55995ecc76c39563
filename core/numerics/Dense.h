#pragma once

#include "core/numerics/Random.h"

#include <Eigen/Core>
#include <span>

namespace tissuary {

class Workers;

using RowMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using MatrixView = Eigen::Ref<const RowMatrix>;

enum class Transpose : std::uint8_t { Neither, Left, Right };

/// Sets `result`, which has the right size already, to `left * right`, on the calling thread and with the widest
/// instructions that the processor has.
void multiply(const MatrixView& left, const MatrixView& right, Eigen::Ref<RowMatrix> result,
              Transpose transpose = Transpose::Neither);
RowMatrix product(const MatrixView& left, const MatrixView& right, Transpose transpose = Transpose::Neither);
/// As `multiply`, but adds to what `result` holds.
void addProduct(const MatrixView& left, const MatrixView& right, Eigen::Ref<RowMatrix> result,
                Transpose transpose = Transpose::Neither);
/// For large matrices. Each task makes some rows of the result.
RowMatrix product(const MatrixView& left, const MatrixView& right, Workers& workers,
                  Transpose transpose = Transpose::Neither);

RowMatrix sideBySide(const RowMatrix& left, const RowMatrix& right);
/// Each column with a mean of zero and, unless it is constant, a standard deviation of one.
RowMatrix standardised(const RowMatrix& matrix);
/// Turns each row of logits into shares.
void softmaxRows(Eigen::Ref<RowMatrix> logits);

/// Scales each row of non-negative values to add up to one. A row of zeros becomes uniform.
void normaliseRows(RowMatrix& matrix);
/// Added up in double precision.
Eigen::RowVectorXf columnMeans(const RowMatrix& matrix);
RowMatrix centred(const RowMatrix& matrix);
RowMatrix rowsOf(const RowMatrix& matrix, std::span<const int> rows);
RowMatrix randomNormal(Eigen::Index rows, Eigen::Index columns, Random& random);

inline int rowCount(const RowMatrix& matrix)
{
    return static_cast<int>(matrix.rows());
}

inline int columnCount(const RowMatrix& matrix)
{
    return static_cast<int>(matrix.cols());
}

} // namespace tissuary
