#include "core/methods/annotate/Expression.h"

#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include <QRegularExpression>
#include <numeric>

namespace tissuary::annotate {

bool isWholeTranscriptome(const Features& features)
{
    // No panel spends its probes on ribosomal proteins.
    static const QRegularExpression ribosomal(R"(^RP[LS]\d+$)", QRegularExpression::CaseInsensitiveOption);
    return features.size() > 12000 || features.symbols().filter(ribosomal).size() >= 30;
}

Expression readExpression(const Dataset& dataset, ValueScale scale, std::span<const int> cells,
                          const std::vector<int>& columns)
{
    SparseRows::Pattern pattern{.columnCount = std::ranges::max(columns) + 1, .offsets = {0}, .columns = {}};
    std::vector<float> levels;
    std::vector<float> weights;
    const float whole = isWholeTranscriptome(dataset.features) ? 1e4F : static_cast<float>(columns.size());
    const bool logged = logFactorOf(scale) > 0;
    SparseRow row;
    for (const int cell : cells) {
        dataset.matrix->readRow(cell, row);
        float total = 0;
        float least = HUGE_VALF;
        for (float& value : row.values) {
            value = logged ? static_cast<float>(linearOf(std::min(value, 40.0F), scale)) : value;
            total += std::max(value, 0.0F);
            least = value > 0 ? std::min(least, value) : least;
        }
        for (std::size_t at = 0; at < row.values.size(); ++at) {
            if (const int column = columns[row.features[at]]; column >= 0 && row.values[at] > 0) {
                pattern.columns.push_back(column);
                levels.push_back(whole * row.values[at] / total);
                weights.push_back(std::sqrt(std::min(row.values[at] / least, 100.0F)));
            }
        }
        pattern.offsets.push_back(std::ssize(levels));
    }
    return {SparseRows(pattern, std::move(levels)), SparseRows(pattern, std::move(weights))};
}

RowMatrix meansOf(const SparseRows& values, const std::vector<std::vector<int>>& groups)
{
    RowMatrix means(groups.size(), values.columnCount());
    for (int group = 0; group < means.rows(); ++group)
        means.row(group) = values.sumOfRows(groups[group]) / std::max(1.0F, static_cast<float>(groups[group].size()));
    return means;
}

RowMatrix evennessOf(const SparseRows& weights, const std::vector<std::vector<int>>& groups)
{
    const RowMatrix seen = meansOf(weights.transformed([](int, int, float) { return 1.0F; }), groups);
    const RowMatrix counts =
        meansOf(weights.transformed([](int, int, float weight) { return weight * weight; }), groups);
    return (1.33F * seen.array() / (1 - (-counts.array()).exp()).max(1e-6F)).min(1);
}

bool areIndependent(const Dataset& dataset, const std::vector<int>& cells)
{
    // If so, the variance of the number of genes in a cell is the sum of those of the genes.
    Eigen::ArrayXd shares = Eigen::ArrayXd::Zero(dataset.features.size());
    Eigen::ArrayXd seen(cells.size());
    int at = 0;
    forEachRow(*dataset.matrix, cells, unwatched, [&](SparseRow& row) {
        shares(row.features) += 1.0 / static_cast<double>(cells.size());
        seen[at++] = static_cast<double>(row.features.size());
    });
    const double expected = (shares * (1 - shares)).sum();
    return cells.size() >= 30 && expected > 5 && (seen - seen.mean()).square().mean() < 1.5 * expected;
}

} // namespace tissuary::annotate
