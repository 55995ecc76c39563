#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"

namespace tissuary {

/// Reads the HDF5 matrix of Cell Ranger, Space Ranger or Xenium.
Counts readTenxHdf5(const QString& path, Progress& progress);

} // namespace tissuary
