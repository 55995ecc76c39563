#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// `dataset` with the columns of a table, joined on ids, on sample and id, or on the sample alone. It shares the
/// matrix, and its last notes say what did and did not match. Throws InputError or Cancelled.
DatasetPtr withAnnotations(const DatasetPtr& dataset, const QString& path, Progress& progress);

/// `dataset` with its genes also found by the other names in an HGNC table. Throws InputError or Cancelled.
DatasetPtr withAliases(const DatasetPtr& dataset, const QString& path, Progress& progress);

} // namespace tissuary
