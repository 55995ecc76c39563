#include "core/expression/Moments.h"

namespace tissuary {

Moments momentsOf(const Matrix& matrix, const std::vector<int>& observations,
                  const std::function<void(SparseRow&)>& transform, Workers& workers, const Checkpoint& checkpoint)
{
    const auto add = [&transform](Eigen::ArrayXXd& sums, int /*place*/, SparseRow& row) {
        transform(row);
        for (std::size_t at = 0; at < row.values.size(); ++at)
            Moments::add(sums, row.features[at], row.values[at]);
    };
    return {static_cast<double>(observations.size()),
            sumOverRows(matrix, observations, Moments::sumCount, workers, checkpoint, add)};
}

Moments momentsOf(const SparseRows& values, Workers& workers)
{
    constexpr int partCount = 8;
    std::vector<Eigen::ArrayXXd> parts(partCount, Eigen::ArrayXXd::Zero(Moments::sumCount, values.columnCount()));
    const int blockSize = (values.rowCount() / partCount) + 1;
    workers.forBlocks(values.rowCount(), blockSize, [&](int begin, int end) {
        for (int cell = begin; cell < end; ++cell) {
            const kernels::Entries row = values.row(cell);
            for (std::size_t at = 0; at < row.values.size(); ++at)
                Moments::add(parts[begin / blockSize], row.columns[at], row.values[at]);
        }
    });
    for (int part = 1; part < partCount; ++part)
        parts.front() += parts[part];
    return {static_cast<double>(values.rowCount()), parts.front()};
}

} // namespace tissuary
