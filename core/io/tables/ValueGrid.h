#pragma once

#include "core/data/Progress.h"
#include "core/data/matrix/Matrix.h"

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
    bool stranded = false;              ///< As in GridShape.
    QStringList notes;
};

enum class Gaps : std::uint8_t { Refused, Allowed };

/// Advances the current stage. Throws InputError or Cancelled.
ValueGrid readValueGrid(const QString& path, Gaps gaps, Progress& progress);

} // namespace tissuary
