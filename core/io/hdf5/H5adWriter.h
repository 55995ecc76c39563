#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

class OutputFolder;

/// Writes an AnnData file with the values, annotations, embeddings, positions and images of `dataset`, and with
/// `results`, which must be results on it. A file at `path` is replaced only as an OutputFolder allows. It reports
/// within the current stage of `progress`. Throws InputError or Cancelled.
void writeH5ad(const Dataset& dataset, const std::vector<Result>& results, const QString& path, Progress& progress);
/// The same, as one of several files.
void writeH5ad(const Dataset& dataset, const std::vector<Result>& results, OutputFolder& output, const QString& name,
               Progress& progress);

} // namespace tissuary
