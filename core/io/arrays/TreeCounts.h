#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/Inspect.h"

namespace tissuary {

/// Reads an HDF5 file or a Zarr store: a matrix of 10x Genomics, AnnData, MuData, SpatialData or loom, told apart by
/// content. It uses the `layer` and `genome` of `options`, and reports within the current stage of `progress`. Throws
/// InputError or Cancelled.
Counts readTreeCounts(const QString& path, const OpenOptions& options, Progress& progress);

/// The layers or genomes to choose from, if there are several. Quick. Throws InputError if the file holds no matrix.
std::vector<OpenChoice> treeChoices(const QString& path);

} // namespace tissuary
