#pragma once

#include "core/data/Progress.h"
#include "core/data/Table.h"

namespace tissuary {

/// Reads a table of genes and signed scores, such as a comparison's or a `.rnk` file. Returns the column `gene`, and
/// then the best score that it has, under the file's name for it. A table of several rankings has `group` too, and one
/// whose adjusted P are all missing has `p_adjusted`. Missing scores are NaN. Throws InputError.
Table readRanking(const QString& path, Progress& progress);

} // namespace tissuary
