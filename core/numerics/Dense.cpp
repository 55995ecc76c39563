#include "core/numerics/Dense.h"

#include "core/numerics/Kernels.h"
#include "core/numerics/Workers.h"
#include <dnnl.h>
#include <stdexcept>

// Declared here because omp.h belongs to one compiler, and tools that are built on another cannot find it.
extern "C" void omp_set_num_threads(int count); // NOLINT(readability-identifier-naming): OpenMP's name.

namespace tissuary {
namespace {

/// result = left * right + kept * result.
void multiplyInto(const MatrixView& left, const MatrixView& right, Eigen::Ref<RowMatrix>& result, Transpose transpose,
                  float kept)
{
    const bool turnLeft = transpose == Transpose::Left;
    const bool turnRight = transpose == Transpose::Right;
    const Eigen::Index inner = turnLeft ? left.rows() : left.cols();
    if (inner != (turnRight ? right.cols() : right.rows()) || result.rows() != (turnLeft ? left.cols() : left.rows()) ||
        result.cols() != (turnRight ? right.rows() : right.cols()))
        throw std::invalid_argument("the sizes in a matrix product do not agree");
    if (inner == 0 || result.size() == 0) {
        if (kept == 0)
            result.setZero();
        return;
    }

#ifdef _OPENMP
    // oneDNN would start OpenMP threads, and add in an order that depends on their number. The limit is per thread.
    omp_set_num_threads(1);
#endif

    const dnnl_status_t status =
        dnnl_sgemm(turnLeft ? 'T' : 'N', turnRight ? 'T' : 'N', result.rows(), result.cols(), inner, 1, left.data(),
                   left.outerStride(), right.data(), right.outerStride(), kept, result.data(), result.outerStride());
    if (status == dnnl_out_of_memory)
        throw std::bad_alloc();
    if (status != dnnl_success)
        throw std::runtime_error("a matrix product failed");
}

} // namespace

void multiply(const MatrixView& left, const MatrixView& right, Eigen::Ref<RowMatrix> result, Transpose transpose)
{
    multiplyInto(left, right, result, transpose, 0);
}

void addProduct(const MatrixView& left, const MatrixView& right, Eigen::Ref<RowMatrix> result, Transpose transpose)
{
    multiplyInto(left, right, result, transpose, 1);
}

RowMatrix product(const MatrixView& left, const MatrixView& right, Transpose transpose)
{
    RowMatrix result(transpose == Transpose::Left ? left.cols() : left.rows(),
                     transpose == Transpose::Right ? right.rows() : right.cols());
    multiply(left, right, result, transpose);
    return result;
}

RowMatrix product(const MatrixView& left, const MatrixView& right, Workers& workers, Transpose transpose)
{
    const bool turned = transpose == Transpose::Left;
    RowMatrix result(turned ? left.cols() : left.rows(), transpose == Transpose::Right ? right.rows() : right.cols());
    workers.forBlocks(rowCount(result), 512, [&](int begin, int end) {
        const int size = end - begin;
        multiply(turned ? left.block(0, begin, left.rows(), size) : left.block(begin, 0, size, left.cols()), right,
                 result.middleRows(begin, size), transpose);
    });
    return result;
}

RowMatrix sideBySide(const RowMatrix& left, const RowMatrix& right)
{
    RowMatrix both(left.rows(), left.cols() + right.cols());
    both << left, right;
    return both;
}

RowMatrix standardised(const RowMatrix& matrix)
{
    const RowMatrix offsets = centred(matrix);
    const Eigen::RowVectorXf spreads = columnMeans(offsets.cwiseAbs2()).cwiseSqrt().cwiseMax(1e-9F);
    return offsets.array().rowwise() / spreads.array();
}

void softmaxRows(Eigen::Ref<RowMatrix> logits)
{
    const std::vector<float> ones(logits.cols(), 1);
    for (auto row : logits.rowwise()) {
        row.array() -= row.maxCoeff();
        row /= kernels::multiplyByExp(ones, row.data(), row.data());
    }
}

void normaliseRows(RowMatrix& matrix)
{
    for (auto row : matrix.rowwise()) {
        const float sum = row.sum();
        if (sum > 0)
            row /= sum;
        else
            row.setConstant(1 / static_cast<float>(row.size()));
    }
}

Eigen::RowVectorXf columnMeans(const RowMatrix& matrix)
{
    Eigen::RowVectorXd sums = Eigen::RowVectorXd::Zero(matrix.cols());
    for (const auto row : matrix.rowwise())
        sums += row.cast<double>();
    return (sums / std::max(1, rowCount(matrix))).cast<float>();
}

RowMatrix centred(const RowMatrix& matrix)
{
    return matrix.rowwise() - columnMeans(matrix);
}

RowMatrix rowsOf(const RowMatrix& matrix, std::span<const int> rows)
{
    RowMatrix chosen(std::ssize(rows), matrix.cols());
    for (int i = 0; i < chosen.rows(); ++i)
        chosen.row(i) = matrix.row(rows[i]);
    return chosen;
}

RowMatrix randomNormal(Eigen::Index rows, Eigen::Index columns, Random& random)
{
    RowMatrix matrix(rows, columns);
    std::generate_n(matrix.data(), matrix.size(), [&random] { return random.normal(); });
    return matrix;
}

} // namespace tissuary
