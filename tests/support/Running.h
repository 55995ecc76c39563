#pragma once

#include "core/methods/Run.h"
#include "core/methods/common/Pieces.h"

namespace tissuary::testing {

/// Paths are relative to the folder of real data.
DatasetPtr realData(const QString& path, const QStringList& annotations = {});

/// A table with no expression values, at any path.
DatasetPtr recordsIn(const QString& path);

Result resultOf(const QString& command, const DatasetPtr& dataset, const QVariantMap& values = {},
                std::uint64_t seed = 1, int threads = 1);
/// With `source` as its parameter of that name.
Result resultFrom(const QString& command, const DatasetPtr& dataset, const QString& parameter, const Result& source,
                  QVariantMap values = {});
Result revised(const Result& earlier, const DatasetPtr& dataset, const QVariantMap& values);

/// The numbers in the first columns of a piece.
RowMatrix firstColumns(const Result& result, const QString& piece, int count);

} // namespace tissuary::testing
