#pragma once

#include "core/data/Table.h"

namespace tissuary {

/// An .xlsx file with a sheet of that name for each table. Texts are typed as such, so a spreadsheet makes no date of
/// SEPT2.
QByteArray toWorkbook(const std::vector<std::pair<QString, Table>>& sheets);

} // namespace tissuary
