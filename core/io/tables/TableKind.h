#pragma once

#include "core/io/Inspect.h"
#include "core/io/tables/TableReader.h"

namespace tissuary {

/// What a table is for, judged by its first rows.
Inspection::Kind kindOfTable(const TableReader& table);

} // namespace tissuary
