#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/SparseRows.h"

namespace tissuary {

void forEachRow(const Matrix& matrix, const std::vector<int>& observations, const Checkpoint& checkpoint,
                const std::function<void(SparseRow&)>& visit);

/// A column of `count` sums for each feature, to which `add(sums, place, row)` adds each of `observations`.
Eigen::ArrayXXd sumOverRows(const Matrix& matrix, const std::vector<int>& observations, int count, Workers& workers,
                            const Checkpoint& checkpoint,
                            const std::function<void(Eigen::ArrayXXd&, int, SparseRow&)>& add);

/// Each feature's values, added up over all observations.
Eigen::VectorXf featureTotals(const Matrix& matrix, const Checkpoint& checkpoint = unwatched);

/// These observations and features of the matrix. Throws InputError if they would not fit into the memory.
SparseRows readValues(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                      const Checkpoint& checkpoint = unwatched);
SparseRows readValues(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
                      Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
