#pragma once

#include "core/io/Open.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

namespace tissuary::testing {

DatasetPtr opened(const OpenOptions& options);

/// The whole matrix, as in `a b | G1 1 0 | G2 0 2`.
QString describe(const Dataset& dataset);

/// The column's cells, with a bar between them.
QString cellsOf(const Dataset& dataset, const QString& column);

QByteArray gzipped(QByteArray content);

/// Comma-separated text without quotes, saved again in each of the ways that people and programs do.
QMap<QString, QByteArray> variationsOf(const QString& csv);

} // namespace tissuary::testing
