#pragma once

#include "core/methods/celligner/Cohorts.h"

namespace tissuary::celligner {

// How samples resemble the means of the labelled types, with no network. The cohorts are centred.

/// Rows x the types of every column of labels: the cosine with the type's mean, seen from the labelled samples' mean.
RowMatrix cosinesWithTypes(const RowMatrix& points, const std::vector<Column>& labels);

/// Centring takes a data set for a mixture of lineages, and so removes the lineage of one that has only one.
/// Rows x types: for the rows of such data sets, how much of each type's mean they have before centring. Otherwise NaN.
/// `known` has any labels of their own.
RowMatrix weightsOfSingleLineages(const Cohorts& cohorts, const Column& labels, const Column& known,
                                  QStringList& warnings);

} // namespace tissuary::celligner
