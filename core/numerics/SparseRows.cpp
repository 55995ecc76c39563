#include "core/numerics/SparseRows.h"

namespace tissuary {
namespace {

constexpr int rowsPerTask = 256;

/// `matrix` with columns of zeros added, as the kernels need.
RowMatrix padded(const RowMatrix& matrix)
{
    const Eigen::Index groups = (matrix.cols() + kernels::widthMultiple - 1) / kernels::widthMultiple;
    RowMatrix result = RowMatrix::Zero(matrix.rows(), groups * kernels::widthMultiple);
    result.leftCols(matrix.cols()) = matrix;
    return result;
}

std::span<float> spanOfRow(RowMatrix& matrix, int row)
{
    return {matrix.row(row).data(), static_cast<std::size_t>(matrix.cols())};
}

} // namespace

SparseRows::SparseRows(Pattern pattern, std::vector<float> values)
    : m_pattern(std::make_shared<const Pattern>(std::move(pattern))), m_values(std::move(values))
{
}

kernels::Entries SparseRows::row(int index) const
{
    const std::int64_t begin = m_pattern->offsets[index];
    const std::int64_t size = m_pattern->offsets[index + 1] - begin;
    return {.columns = std::span(m_pattern->columns).subspan(begin, size),
            .values = std::span(m_values).subspan(begin, size)};
}

SparseRows SparseRows::withColumns(std::span<const int> columns) const
{
    Pattern pattern;
    pattern.columnCount = static_cast<int>(columns.size());
    std::vector<int> place(columnCount(), -1);
    for (int j = 0; j < pattern.columnCount; ++j)
        place[columns[j]] = j;
    std::vector<float> values;
    for (int i = 0; i < rowCount(); ++i) {
        const kernels::Entries entries = row(i);
        for (std::size_t entry = 0; entry < entries.values.size(); ++entry) {
            if (const int column = place[entries.columns[entry]]; column >= 0) {
                pattern.columns.push_back(column);
                values.push_back(entries.values[entry]);
            }
        }
        pattern.offsets.push_back(std::ssize(values));
    }
    return {std::move(pattern), std::move(values)};
}

Eigen::RowVectorXf SparseRows::sumOfRows(std::span<const int> rows) const
{
    Eigen::RowVectorXd sums = Eigen::RowVectorXd::Zero(columnCount());
    for (const int i : rows) {
        const kernels::Entries entries = row(i);
        for (std::size_t entry = 0; entry < entries.values.size(); ++entry)
            sums[entries.columns[entry]] += entries.values[entry];
    }
    return sums.cast<float>();
}

RowMatrix SparseRows::times(const RowMatrix& dense, Workers& workers) const
{
    const RowMatrix table = padded(dense);
    RowMatrix result(rowCount(), table.cols());
    workers.forBlocks(rowCount(), rowsPerTask, [&](int begin, int end) {
        for (int i = begin; i < end; ++i)
            kernels::gatherRows(row(i), table.data(), spanOfRow(result, i));
    });
    return result.leftCols(dense.cols());
}

RowMatrix SparseRows::transposedTimes(const RowMatrix& dense, Workers& workers) const
{
    constexpr int mostParts = 16;
    RowMatrix vectors = padded(dense);
    const int blockSize = std::max(rowsPerTask, (rowCount() / mostParts) + 1);
    std::vector<RowMatrix> parts((rowCount() + blockSize - 1) / blockSize);
    workers.forBlocks(rowCount(), blockSize, [&](int begin, int end) {
        RowMatrix& part = parts[begin / blockSize];
        part.setZero(columnCount(), vectors.cols());
        for (int i = begin; i < end; ++i)
            kernels::scatterRows(row(i), spanOfRow(vectors, i), part.data());
    });
    RowMatrix result = RowMatrix::Zero(columnCount(), dense.cols());
    for (const RowMatrix& part : parts)
        result += part.leftCols(dense.cols());
    return result;
}

void SparseRows::divideByProduct(const RowMatrix& left, const RowMatrix& right, SparseRows& result,
                                 Workers& workers) const
{
    RowMatrix vectors = padded(left);
    const RowMatrix table = padded(right);
    result.m_pattern = m_pattern;
    result.m_values.resize(m_values.size());
    workers.forBlocks(rowCount(), rowsPerTask, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            kernels::divideByDots(row(i), spanOfRow(vectors, i), table.data(),
                                  result.m_values.data() + m_pattern->offsets[i]);
        }
    });
}

} // namespace tissuary
