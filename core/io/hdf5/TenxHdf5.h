#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/arrays/ArrayTree.h"

namespace tissuary {

/// Before version 3, Cell Ranger wrote a matrix for each genome. Empty for later files.
QStringList tenxGenomes(const ArrayTree& file);

/// Reads the HDF5 matrix of Cell Ranger, Space Ranger or Xenium. `genome` may be empty unless there are several.
Counts readTenxHdf5(const ArrayTree& file, const QString& genome, Progress& progress);

} // namespace tissuary
