#include "core/numerics/embedding/Pca.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

SymmetricEigen eigenOfGram(const RowMatrix& matrix)
{
    return symmetricEigen(product(matrix, matrix, Transpose::Left).cast<double>());
}

/// Gram-Schmidt in double precision. A column that those before it span becomes zero.
RowMatrix orthonormalised(const RowMatrix& matrix)
{
    Eigen::MatrixXd basis = matrix.cast<double>();
    for (int j = 0; j < basis.cols(); ++j) {
        const double before = basis.col(j).norm();
        for (int i = 0; i < j; ++i)
            basis.col(j) -= basis.col(i).dot(basis.col(j)) * basis.col(i);
        const double after = basis.col(j).norm();
        basis.col(j) *= after > 1e-7 * before ? 1 / after : 0;
    }
    return basis.cast<float>();
}

Operand lessProduct(const Operand& matrix, const RowMatrix& rowFactors, const RowMatrix& columnFactors)
{
    return {.rows = matrix.rows,
            .columns = matrix.columns,
            .times = [matrix, &rowFactors, &columnFactors](const RowMatrix& axes) -> RowMatrix {
                return matrix.times(axes) - product(rowFactors, product(columnFactors, axes));
            },
            .transposedTimes = [matrix, &rowFactors, &columnFactors](const RowMatrix& scores) -> RowMatrix {
                return matrix.transposedTimes(scores) -
                       product(columnFactors, product(rowFactors, scores, Transpose::Left), Transpose::Left);
            }};
}

} // namespace

Operand operandOf(const SparseRows& sparse, const RowMatrix& rowFactors, const RowMatrix& columnFactors,
                  Workers& workers)
{
    return lessProduct(
        {.rows = sparse.rowCount(),
         .columns = sparse.columnCount(),
         .times = [&](const RowMatrix& axes) { return sparse.times(axes, workers); },
         .transposedTimes = [&](const RowMatrix& scores) { return sparse.transposedTimes(scores, workers); }},
        rowFactors, columnFactors);
}

PcaResult truncatedSvd(const Operand& matrix, const PcaOptions& options, const Checkpoint& checkpoint)
{
    constexpr int spareAxes = 9;
    const int rank = std::min(matrix.rows, matrix.columns);
    const int kept = std::min(options.components, rank);
    Random random(options.seed);
    RowMatrix axes = randomNormal(matrix.columns, std::min(kept + spareAxes, rank), random);
    for (int pass = 0; pass < options.iterations; ++pass) {
        checkpoint(static_cast<double>(pass) / options.iterations);
        axes = orthonormalised(matrix.transposedTimes(matrix.times(axes)));
    }
    const RowMatrix scores = matrix.times(axes);
    const SymmetricEigen eigen = eigenOfGram(scores);
    const RowMatrix rotation = eigen.vectors.leftCols(kept).cast<float>();
    return {.scores = product(scores, rotation),
            .axes = product(axes, rotation),
            .singularValues = eigen.values.head(kept).cwiseMax(0).cwiseSqrt().cast<float>()};
}

PcaResult truncatedSvd(const SparseRows& sparse, const RowMatrix& rowFactors, const RowMatrix& columnFactors,
                       const PcaOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    return truncatedSvd(operandOf(sparse, rowFactors, columnFactors, workers), options, checkpoint);
}

PcaResult pca(const MatrixView& dense, const PcaOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    const RowMatrix ones = RowMatrix::Ones(dense.rows(), 1);
    const RowMatrix means = product(ones, dense, Transpose::Left) / dense.rows();
    const Operand whole{
        .rows = static_cast<int>(dense.rows()),
        .columns = static_cast<int>(dense.cols()),
        .times = [&](const RowMatrix& axes) { return product(dense, axes, workers); },
        .transposedTimes = [&](const RowMatrix& scores) { return product(dense, scores, workers, Transpose::Left); }};
    return truncatedSvd(lessProduct(whole, ones, means), options, checkpoint);
}

PcaResult pca(const SparseRows& sparse, const PcaOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    const Eigen::RowVectorXf means = sparse.sumOfRows(indices(sparse.rowCount())) / sparse.rowCount();
    return truncatedSvd(sparse, Eigen::VectorXf::Ones(sparse.rowCount()), means, options, workers, checkpoint);
}

RowMatrix principalScores(const RowMatrix& points, int components)
{
    const RowMatrix offsets = centred(points);
    const int kept = std::min(components, columnCount(points));
    RowMatrix axes = RowMatrix::Zero(points.cols(), components);
    axes.leftCols(kept) = eigenOfGram(offsets).vectors.leftCols(kept).cast<float>();
    return product(offsets, axes);
}

} // namespace tissuary
