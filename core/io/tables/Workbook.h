#pragma once

#include "core/io/tables/LineReader.h"

namespace tissuary {

/// Whether the file is an Excel workbook (.xlsx). Throws InputError for a damaged zip file.
bool isWorkbook(const QString& path);

/// The rows of the first visible sheet that has any, as lines of comma-separated text. Dates are written as
/// 2024-03-01. Advances the current stage. Faults are InputErrors.
std::unique_ptr<Lines> readWorkbook(const QString& path, Progress& progress);

} // namespace tissuary
