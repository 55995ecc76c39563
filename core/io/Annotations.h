#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// `dataset` with the columns of a table, joined on ids, on sample and id, or on the sample alone. It shares the
/// matrix, and its last notes say what did and did not match. Throws InputError or Cancelled.
DatasetPtr withAnnotations(const DatasetPtr& dataset, const QString& path, Progress& progress);

/// The same for the shares of cell types, which may be percentages, and may have a row for each sample and type.
DatasetPtr withShares(const DatasetPtr& dataset, const QString& path, Progress& progress);

/// `dataset` with its genes also found by the other names in an HGNC table, or with its ids named as in a GTF file.
/// Throws InputError or Cancelled.
DatasetPtr withAliases(const DatasetPtr& dataset, const QString& path, Progress& progress);

/// `dataset` with the groups of some annotations in the order of a table, which has a column for each of those.
/// Throws InputError or Cancelled.
DatasetPtr withOrder(const DatasetPtr& dataset, const QString& path, Progress& progress);

/// The observations that a table of ids lists, but for those whose `used` is false. Throws InputError or Cancelled.
std::vector<int> observationsListed(const Dataset& dataset, const QString& path, Progress& progress);

} // namespace tissuary
