#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// A table as a data set with no features: an observation for each row, and an annotation for each named column.
/// Throws InputError or Cancelled.
Dataset readRecords(const QString& path, Progress& progress);

/// Several, one below the other, with a column `file` that names each.
Dataset readRecords(const QStringList& paths, Progress& progress);

/// Whether `path` is a table to be read so. One that comes with annotations is, only if it has the `time` column
/// itself.
bool isRecords(const QString& path, const QString& time, bool annotated, Progress& progress);

} // namespace tissuary
