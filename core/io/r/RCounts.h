#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"

namespace tissuary {

/// Reads a Seurat object or a SingleCellExperiment from an .rds or .rda file. An empty `layer` means the counts of the
/// genes. It ends the current stage. Throws InputError or Cancelled.
Counts readRCounts(const QString& path, const QString& layer, Progress& progress);

} // namespace tissuary
