#pragma once

#include "core/data/Progress.h"
#include "core/data/Table.h"

namespace tissuary {

/// Reads a matrix with a row for each target and a column for each source, or a list with the columns source and target
/// and perhaps a weight. Returns a row for each cell or entry: `source`, `target` and `weight`. Throws InputError.
Table readPrior(const QString& path, Progress& progress);

} // namespace tissuary
