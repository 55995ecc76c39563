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

/// A result that has only this table of genes.
inline ResultPtr resultRanking(const Table& genes)
{
    Result result;
    result.pieces.push_back({.name = "genes", .title = {}, .table = genes});
    return std::make_shared<const Result>(result);
}

/// The numbers in the first columns of a piece.
RowMatrix firstColumns(const Result& result, const QString& piece, int count);

} // namespace tissuary::testing
