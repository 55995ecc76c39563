#include "core/expression/Values.h"

#include "core/data/Memory.h"
#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary {

void forEachRow(const Matrix& matrix, const std::vector<int>& observations, const Checkpoint& checkpoint,
                const std::function<void(SparseRow&)>& visit)
{
    SparseRow row;
    for (std::size_t i = 0; i < observations.size(); ++i) {
        if (i % 256 == 0)
            checkpoint(static_cast<double>(i) / static_cast<double>(observations.size()));
        matrix.readRow(observations[i], row);
        visit(row);
    }
}

Eigen::ArrayXXd sumOverRows(const Matrix& matrix, const std::vector<int>& observations, int count, Workers& workers,
                            const Checkpoint& checkpoint,
                            const std::function<void(Eigen::ArrayXXd&, int, SparseRow&)>& add)
{
    constexpr int blockSize = 1024;
    constexpr int mostParts = 16;
    const auto size = static_cast<int>(observations.size());
    // Each part takes every so-manyth block, so that a round of blocks ends soon, and progress can be told.
    std::vector<Eigen::ArrayXXd> parts(std::clamp((size + blockSize - 1) / blockSize, 1, mostParts));
    for (Eigen::ArrayXXd& part : parts)
        part.setZero(count, matrix.featureCount());
    for (int first = 0; first < size; first += mostParts * blockSize) {
        checkpoint(static_cast<double>(first) / size);
        workers.forBlocks(std::min(size - first, mostParts * blockSize), blockSize, [&](int begin, int end) {
            SparseRow row;
            for (int place = first + begin; place < first + end; ++place) {
                matrix.readRow(observations[place], row);
                add(parts[begin / blockSize], place, row);
            }
        });
    }
    for (std::size_t part = 1; part < parts.size(); ++part)
        parts.front() += parts[part];
    return std::move(parts.front());
}

Eigen::VectorXf featureTotals(const Matrix& matrix, const Checkpoint& checkpoint)
{
    Eigen::VectorXd totals = Eigen::VectorXd::Zero(matrix.featureCount());
    forEachRow(matrix, indices(matrix.observationCount()), checkpoint, [&totals](const SparseRow& row) {
        for (std::size_t entry = 0; entry < row.values.size(); ++entry)
            totals[row.features[entry]] += row.values[entry];
    });
    return totals.cast<float>();
}

SparseRows readValues(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                      const Checkpoint& checkpoint)
{
    Workers alone;
    return readValues(matrix, observations, features, alone, checkpoint);
}

SparseRows readValues(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                      Workers& workers, const Checkpoint& checkpoint)
{
    SparseRows::Pattern pattern{.columnCount = static_cast<int>(features.size()),
                                .offsets = std::vector<std::int64_t>(observations.size() + 1),
                                .columns = {}};
    std::vector<int> geneOf(matrix.featureCount(), -1);
    for (int gene = 0; gene < pattern.columnCount; ++gene) {
        if (features[gene] >= 0)
            geneOf[features[gene]] = gene;
    }
    const auto pass = [&](double from, double to, const auto& visit) {
        workers.forBlocks(static_cast<int>(observations.size()), 256, partOf(checkpoint, from, to),
                          [&](int begin, int end) {
                              SparseRow row;
                              for (int place = begin; place < end; ++place) {
                                  matrix.readRow(observations[place], row);
                                  visit(place, row);
                              }
                          });
    };
    pass(0, 0.4, [&](int place, const SparseRow& row) {
        pattern.offsets[place + 1] =
            std::ranges::count_if(row.features, [&](int feature) { return geneOf[feature] >= 0; });
    });
    std::partial_sum(pattern.offsets.begin(), pattern.offsets.end(), pattern.offsets.begin());
    // Most callers go on to make one changed copy of the values.
    if (const double bytes = 12 * static_cast<double>(pattern.offsets.back()); bytes > 1e7)
        requireMemory(bytes, {});
    pattern.columns.resize(pattern.offsets.back());
    std::vector<float> values(pattern.offsets.back());
    pass(0.4, 1, [&](int place, SparseRow& row) {
        std::size_t kept = 0;
        for (std::size_t entry = 0; entry < row.values.size(); ++entry) {
            const int gene = geneOf[row.features[entry]];
            row.features[kept] = gene;
            row.values[kept] = row.values[entry];
            kept += gene >= 0 ? 1 : 0;
        }
        std::copy_n(row.features.begin(), kept, pattern.columns.begin() + pattern.offsets[place]);
        std::copy_n(row.values.begin(), kept, values.begin() + pattern.offsets[place]);
    });
    return {std::move(pattern), std::move(values)};
}

} // namespace tissuary
