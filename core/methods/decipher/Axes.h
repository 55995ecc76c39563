#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Dense.h"

namespace tissuary::decipher {

/// A column as numbers, for some cells: groups count from 0 in their order. NaN is missing.
Eigen::VectorXf numbersOf(const Column& column, const std::vector<int>& cells);

/// Whether it has more than two groups, whose order is just that of the alphabet.
bool lacksOrder(const Column& column);

/// The groups in the order of a short walk through their centres among `points`, from the end that is named as earlier.
Column orderedAlong(Column column, const RowMatrix& points);

/// The rotation or reflection R with which the first axis of `map * R` follows `across` and the second `up`, each as
/// little as possible the other. Either may be empty.
RowMatrix orientation(const RowMatrix& map, const Eigen::VectorXf& across, const Eigen::VectorXf& up);

/// A table of `axis`, `column` and `correlation`: for numbers Spearman's, and for more than two groups with no order
/// the correlation ratio, which has no sign. The strongest for each axis come first.
Table axisColumns(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& axes,
                  const QStringList& names);

} // namespace tissuary::decipher
