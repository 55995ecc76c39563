#pragma once

#include "core/io/tables/LineReader.h"

namespace tissuary {

/// Whether the file is an Excel workbook (.xlsx). Throws InputError for a damaged zip file.
bool isWorkbook(const QString& path);

/// The names of the visible sheets that are neither empty nor a cover with a few remarks. Throws InputError.
QStringList tableSheetsOf(const QString& path, Progress& progress);

/// The rows of the sheet of that name, or else of the first with a table, as lines of comma-separated text. Dates are
/// written as 2024-03-01, with any time of day. Advances the current stage. Faults are InputErrors.
std::unique_ptr<Lines> readWorkbook(const QString& path, const QString& sheet, Progress& progress);

} // namespace tissuary
