#pragma once

#include "core/data/Progress.h"
#include "core/data/matrix/Matrix.h"
#include "core/io/arrays/ArrayTree.h"

namespace tissuary {

constexpr std::int64_t mostStoredObservations = 50'000'000;
constexpr std::int64_t mostStoredFeatures = 5'000'000;

/// A matrix in a tree: a dense array, or a group of `data`, `indices` and `indptr`.
struct StoredMatrix {
    QString path;
    bool byFeature = false; ///< The rows of the array, or the runs of `indptr`, are features.
};

/// Throws InputError if a list of names is longer than the limit for its axis.
void checkAxisLength(const ArrayTree& file, std::int64_t length, std::int64_t limit);

/// Throws InputError unless the matrix is whole and has this shape.
std::shared_ptr<const Matrix> readMatrix(const ArrayTree& file, const StoredMatrix& stored, int observations,
                                         int features, Progress& progress);

/// Judged from a sample of the values. Unset if those are all zero.
std::optional<ValueKind> sampleValueKind(const ArrayTree& file, const StoredMatrix& stored);

} // namespace tissuary
