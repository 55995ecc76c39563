#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// Throws InputError if the folder cannot be written to, or holds an earlier run of `command` that has been edited.
void checkResultFolder(const QString& directory, const QString& command, const QStringList& pieces = {});
/// Throws InputError if `input` is that folder, or a table of the result in it.
void checkKeepsResult(const QString& directory, const QString& input);

/// Writes each piece but models as `<name>.csv`, and `run.json`. The output of an earlier run is replaced only when
/// all is written, and no other file is touched, nor any of `inputs`. Throws InputError or Cancelled.
void writeResult(const Dataset& dataset, const Result& result, const QString& directory, Progress& progress,
                 const QStringList& inputs = {});

/// The table as UTF-8 CSV. Text that a spreadsheet would run as a formula gets an apostrophe in front.
/// Numbers have nine digits, or with `exact` as many as it takes to read the same ones back.
QByteArray toCsv(const Table& table, bool exact = false);

/// `table`, which has a row for each observation, after the column `id` and, for several samples, `sample`.
Table withIds(const Dataset& dataset, Table table);

} // namespace tissuary
