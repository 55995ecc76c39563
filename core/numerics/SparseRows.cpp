#include "core/numerics/SparseRows.h"

#include "core/numerics/Padded.h"

namespace tissuary {
namespace {

constexpr int rowsPerTask = 256;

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
    Padded table(dense);
    Padded result(rowCount(), dense.cols());
    workers.forBlocks(rowCount(), rowsPerTask, [&](int begin, int end) {
        for (int i = begin; i < end; ++i)
            kernels::gatherRows(row(i), table.row(0), result.paddedRow(i));
    });
    return result.values();
}

RowMatrix SparseRows::transposedTimes(const RowMatrix& dense, Workers& workers) const
{
    constexpr int mostParts = 16;
    Padded vectors(dense);
    const int blockSize = std::max(rowsPerTask, (rowCount() / mostParts) + 1);
    std::vector<Padded> parts((rowCount() + blockSize - 1) / blockSize);
    workers.forBlocks(rowCount(), blockSize, [&](int begin, int end) {
        Padded& part = parts[begin / blockSize] = Padded(columnCount(), dense.cols());
        for (int i = begin; i < end; ++i)
            kernels::scatterRows(row(i), vectors.paddedRow(i), part.row(0));
    });
    RowMatrix result = RowMatrix::Zero(columnCount(), dense.cols());
    for (Padded& part : parts)
        result += part.values();
    return result;
}

void SparseRows::divideByProduct(const RowMatrix& left, const RowMatrix& right, SparseRows& result,
                                 Workers& workers) const
{
    Padded vectors(left);
    Padded table(right);
    result.m_pattern = m_pattern;
    result.m_values.resize(m_values.size());
    workers.forBlocks(rowCount(), rowsPerTask, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            kernels::divideByDots(row(i), vectors.paddedRow(i), table.row(0),
                                  result.m_values.data() + m_pattern->offsets[i]);
        }
    });
}

} // namespace tissuary
