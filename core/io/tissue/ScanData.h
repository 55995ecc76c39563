#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// A scan as a data set with one section and no values. Throws InputError or Cancelled.
DatasetPtr openScan(const QString& path, std::optional<double> umPerPx, Progress& progress);

} // namespace tissuary
