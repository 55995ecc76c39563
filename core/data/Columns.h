#pragma once

#include "core/data/Table.h"

namespace tissuary {

/// A category column in natural order, in which Day 2 precedes Day 10. An empty text is a missing value.
Column categorised(const QString& name, const QStringList& texts);

/// The given rows, in the given order, without the categories that they do not use. Row -1 is a missing value.
Column rowsOf(const Column& column, const std::vector<int>& rows);
Table rowsOf(const Table& table, const std::vector<int>& rows);
/// A table of `count` rows in which those of `table` lie at `places`, and the others are missing.
Table spreadRows(const Table& table, const std::vector<int>& places, int count);

/// One table below the other, with every column that any of them has. `rowCounts` serves for tables with no columns.
Table stacked(const std::vector<Table>& tables, const std::vector<int>& rowCounts);

/// `name`, with a number after it if the table has such a column.
QString freeName(const Table& table, const QString& name);

/// The first few names, for a message.
QString someOf(const QStringList& names);

} // namespace tissuary
