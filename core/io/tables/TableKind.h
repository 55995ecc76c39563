#pragma once

#include "core/io/Inspect.h"
#include "core/io/tables/TableReader.h"

namespace tissuary {

/// What a table is for, judged by its first rows.
Inspection::Kind kindOfTable(const TableReader& table);

/// Whether any of these names what is measured of a cell or a sample, such as a cluster or a coordinate.
bool namesMeasures(const QStringList& header);

} // namespace tissuary
