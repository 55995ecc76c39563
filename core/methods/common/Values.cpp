#include "core/methods/common/Values.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary {

QString sourceOf(const Dataset& dataset)
{
    return dataset.sourcePath.isEmpty() ? dataset.name : dataset.sourcePath;
}

void requireCounts(const Dataset& dataset, const QString& job)
{
    if (dataset.valueKind == ValueKind::Counts)
        return;
    const QString cause = dataset.valueKind == ValueKind::Scaled
                              ? Tr::tr("Its values are scaled (some are negative), but %1 needs raw counts.")
                              : Tr::tr("Its values are normalised (not whole numbers), but %1 needs raw counts.");
    throw InputError(
        sourceOf(dataset),
        cause.arg(job) + ' ' +
            Tr::tr("Open the raw counts, such as a filtered_feature_bc_matrix or the layer that holds them."));
}

void requireUnscaled(const Dataset& dataset, const QString& job)
{
    if (dataset.valueKind == ValueKind::Scaled)
        throw InputError(
            sourceOf(dataset),
            Tr::tr(
                "Its values are scaled or logged (some are negative), but %1 needs amounts. Open the counts, or normalised values.")
                .arg(job));
}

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
    SparseRows::Pattern pattern;
    pattern.columnCount = static_cast<int>(features.size());
    std::vector<int> geneOf(matrix.featureCount(), -1);
    for (int gene = 0; gene < pattern.columnCount; ++gene) {
        if (features[gene] >= 0)
            geneOf[features[gene]] = gene;
    }
    std::vector<float> values;
    forEachRow(matrix, observations, checkpoint, [&](const SparseRow& row) {
        for (std::size_t entry = 0; entry < row.values.size(); ++entry) {
            if (const int gene = geneOf[row.features[entry]]; gene >= 0) {
                pattern.columns.push_back(gene);
                values.push_back(row.values[entry]);
            }
        }
        pattern.offsets.push_back(std::ssize(values));
    });
    return {std::move(pattern), std::move(values)};
}

LogScale::LogScale(const Dataset& dataset, const std::vector<int>& observations, std::optional<double> total)
{
    // No measurement of expression has a logarithm above this.
    constexpr float largestLogarithm = 30;
    std::vector<double> totals;
    totals.reserve(observations.size());
    for (const int observation : observations)
        totals.push_back(dataset.matrix->totals()[observation]);
    if (dataset.valueKind == ValueKind::Counts) {
        m_total = total.value_or(std::max(1.0, median(totals)));
        return;
    }
    m_logged = true;
    if (dataset.valueKind == ValueKind::Normalised) {
        forEachRow(*dataset.matrix, Random(1).sample(observations, 2000), unwatched, [this](const SparseRow& row) {
            m_logged =
                m_logged && std::ranges::all_of(row.values, [](float value) { return value <= largestLogarithm; });
        });
    }
}

void LogScale::apply(SparseRow& row) const
{
    if (!m_logged)
        kernels::logOnePlus(row.values, factorOf(std::reduce(row.values.begin(), row.values.end(), 0.0)),
                            row.values.data());
}

Column groupsAmong(const Dataset& dataset, const QString& column, const std::vector<int>& observations)
{
    return rowsOf(groupsOf(dataset.annotations.column(column)), observations);
}

std::vector<int> labelledCells(const Dataset& dataset, const QStringList& columns, QStringList& warnings)
{
    std::vector<int> cells = indices(dataset.observationCount());
    for (const QString& name : columns) {
        const Column& column = dataset.annotations.column(name);
        if (const std::size_t left = std::erase_if(cells, [&column](int cell) { return column.text(cell).isEmpty(); });
            left > 0)
            warnings << Tr::tr("Cells or samples left out for having no \"%1\": %L2.").arg(name).arg(left);
        if (cells.empty())
            throw InputError(sourceOf(dataset),
                             Tr::tr("The column \"%1\" is empty for these cells. Choose another.").arg(name));
    }
    return cells;
}

void requireClusters(const Dataset& dataset, const Column& clusters, int most)
{
    if (clusters.categories.size() < 2)
        throw InputError(
            sourceOf(dataset),
            Tr::tr("The column \"%1\" has only one cluster, and markers tell clusters apart. Choose another.")
                .arg(clusters.name));
    if (clusters.categories.size() > most)
        throw InputError(
            sourceOf(dataset),
            Tr::tr("The column \"%1\" has more than %2 clusters. Choose a coarser one.").arg(clusters.name).arg(most));
}

} // namespace tissuary
