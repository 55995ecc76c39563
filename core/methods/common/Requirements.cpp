#include "core/methods/common/Requirements.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

namespace tissuary {

void requireCounts(const Dataset& dataset, const QString& job)
{
    if (dataset.hasCounts())
        return;
    const QString cause = dataset.scale == ValueScale::Scaled
                              ? Tr::tr("Its values are scaled (some are negative), but %1 needs raw counts.")
                              : Tr::tr("Its values are normalised (not whole numbers), but %1 needs raw counts.");
    throw InputError(
        dataset.source(),
        cause.arg(job) + ' ' +
            Tr::tr("Open the raw counts, such as a filtered_feature_bc_matrix or the layer that holds them.") +
            (dataset.scale == ValueScale::Linear
                 ? u' ' + Tr::tr("If these are estimated counts, correct their scale (--describe scale=counts).")
                 : QString()));
}

void requireUnscaled(const Dataset& dataset, const QString& job)
{
    if (dataset.scale == ValueScale::Scaled)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "Its values are scaled or logged (some are negative), but %1 needs amounts. Open the counts, or normalised values.")
                .arg(job));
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
            throw InputError(dataset.source(),
                             Tr::tr("The column \"%1\" is empty for these cells. Choose another.").arg(name));
    }
    return cells;
}

void requireClusters(const Dataset& dataset, const Column& clusters, int most)
{
    if (clusters.categories.size() < 2)
        throw InputError(
            dataset.source(),
            Tr::tr("The column \"%1\" has only one cluster, and markers tell clusters apart. Choose another.")
                .arg(clusters.name));
    if (clusters.categories.size() > most)
        throw InputError(
            dataset.source(),
            Tr::tr("The column \"%1\" has more than %2 clusters. Choose a coarser one.").arg(clusters.name).arg(most));
}

} // namespace tissuary
