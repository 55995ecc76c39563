#pragma once

#include "core/data/Progress.h"
#include "core/data/Table.h"

namespace tissuary {

/// Whether the file, gzipped or not, starts as Parquet does. False if it cannot be read.
bool isParquet(const QString& path);

/// Reads a Parquet table, gzipped or not: those of `columns` that it has, in that order, or else all but the nested.
/// Strings and 64-bit ids become Text, and other numbers Number. Booleans become Flag, or Number if one is missing.
/// It reports within the current stage of `progress`. Throws InputError or Cancelled.
Table readParquet(const QString& path, const QStringList& columns, Progress& progress);

/// The names of its columns. Throws InputError.
QStringList parquetColumns(const QString& path, Progress& progress);

/// Likewise for a table of any length, which `take` gets in order, one group of rows at a time. Strings and ids become
/// categories, which may repeat. A column called geometry keeps its bytes, each as a character.
void readParquetGroups(const QString& path, const QStringList& columns, Progress& progress,
                       const std::function<void(const Table&)>& take);

} // namespace tissuary
