#pragma once

#include "core/data/matrix/Matrix.h"
#include "core/io/tables/GridShape.h"

namespace tissuary {

/// A table of numbers with names along its top and its left side, as it lies in the file.
struct ValueGrid {
    QStringList columnNames;
    QStringList rowNames;
    QString corner;             ///< The title of the row names.
    QStringList secondRowNames; ///< Empty without a second column of names.
    QString secondTitle;        ///< Of that column.
    std::shared_ptr<const Matrix> values;
    std::vector<std::vector<int>> gaps; ///< For each row, the columns that have no value.
    Table texts;                        ///< The columns of words, other than the names.
    bool stranded = false;              ///< This and the next two are as in GridShape.
    bool estimatedCounts = false;
    std::vector<SurveyedPart> parts;
    QStringList notes;
};

enum class Gaps : std::uint8_t { Refused, Allowed };

/// It stops after the row that holds cell number `mostCells`. Advances the current stage. Throws InputError or
/// Cancelled.
ValueGrid readValueGrid(const QString& path, Gaps gaps, Progress& progress,
                        const ColumnChoices& choices = ColumnChoices(), std::int64_t mostCells = INT64_MAX);

} // namespace tissuary
