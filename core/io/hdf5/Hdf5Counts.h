#pragma once

#include "core/io/Counts.h"
#include "core/io/Inspect.h"

namespace tissuary {

/// Reads a matrix of 10x Genomics, an AnnData file or a loom file, told apart by content. It uses the `layer` and
/// `genome` of `options`, and reports within the current stage of `progress`. Throws InputError or Cancelled.
Counts readHdf5Counts(const QString& path, const OpenOptions& options, Progress& progress);

/// The layers or genomes to choose from, if there are several. Quick. Throws InputError if the file holds no matrix.
std::vector<OpenChoice> hdf5Choices(const QString& path);

} // namespace tissuary
