#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// Writes an AnnData file with the values, annotations, embeddings, positions and images of `dataset`, and with
/// `results`, which must be results on it. A file at `path` is replaced only by a whole new one, and never if it is
/// the data set's input. It reports within the current stage of `progress`. Throws InputError or Cancelled.
void writeH5ad(const Dataset& dataset, const std::vector<Result>& results, const QString& path, Progress& progress);

} // namespace tissuary
