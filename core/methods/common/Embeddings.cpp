#include "core/methods/common/Embeddings.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/OmicsReader.h"
#include "core/methods/common/Pieces.h"

#include <QFileInfo>

namespace tissuary {

RowMatrix givenEmbedding(const Dataset& dataset, const QString& name, const std::vector<int>& observations,
                         int mostAxes, Progress& progress)
{
    Table table;
    if (const auto found = std::ranges::find(dataset.embeddings, name, &Piece::name);
        found != dataset.embeddings.end()) {
        table = found->table;
    } else if (QFileInfo(name).isFile()) {
        for (const std::vector<float>& axis : readOmics(name, dataset.ids, progress).values)
            table.columns.push_back(Column::ofNumbers({}, {axis.begin(), axis.end()}));
    } else {
        QStringList names;
        std::ranges::transform(dataset.embeddings, std::back_inserter(names), &Piece::name);
        throw InputError(
            name, names.isEmpty()
                      ? Tr::tr("There is no such embedding. Name a table of barcodes and coordinates.")
                      : Tr::tr("There is no such embedding. Name a table of barcodes and coordinates, or one of: %1.")
                            .arg(someOf(names)));
    }
    const RowMatrix points = rowsOf(matrixOf(table), observations).leftCols(std::min(mostAxes, table.columnCount()));
    if (const auto lacking = (!points.array().isFinite()).rowwise().any().count(); lacking > 0 || points.cols() < 2)
        throw InputError(name,
                         Tr::tr("%L1 of the cells have no coordinates in this embedding. Run on only those that have.")
                             .arg(points.cols() < 2 ? points.rows() : lacking));
    return points;
}

} // namespace tissuary
