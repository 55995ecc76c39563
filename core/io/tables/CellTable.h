#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/source/Survey.h"

namespace tissuary {

class TableReader;

/// Tables with a row for each cell that was found in an image.
enum class CellTable : std::uint8_t {
    None,
    Cosmx,    ///< Counts, by field of view and cell.
    Proteins, ///< Positions and intensities.
    Types,    ///< Positions and labels, with no values.
};

/// Judged by the first rows.
CellTable cellTableIn(const TableReader& table);

/// Reads one of any kind but None, and adds its columns to `survey`. `choices` are as `OpenOptions::columns` has them.
/// Advances the current stage. Throws InputError or Cancelled.
Counts readCellTable(const QString& path, const QStringList& choices, SampleSurvey& survey, Progress& progress);

} // namespace tissuary
