#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// Throws InputError unless the values are raw counts, which `job` needs.
void requireCounts(const Dataset& dataset, const QString& job);

/// Throws InputError if the values are scaled, which `job` cannot use.
void requireUnscaled(const Dataset& dataset, const QString& job);

/// The groups of a column that an analysis names, for some observations. Groups that they lack are dropped.
Column groupsAmong(const Dataset& dataset, const QString& column, const std::vector<int>& observations);

/// The observations that have a value in each of these columns. Warns of the others, and throws InputError if there is
/// none.
std::vector<int> labelledCells(const Dataset& dataset, const QStringList& columns, QStringList& warnings);

/// Throws InputError unless there are from 2 to `most` of them.
void requireClusters(const Dataset& dataset, const Column& clusters, int most);

} // namespace tissuary
