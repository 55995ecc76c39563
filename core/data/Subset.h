#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// The chosen observations, which must ascend (else std::invalid_argument). The matrix is a view, not a copy.
/// Annotations, embeddings and sections follow; categories and sections that are left empty go.
DatasetPtr subset(const DatasetPtr& dataset, const std::vector<int>& observations);

/// The section with only the spots at these places of its lists.
Section partOfSection(const Section& whole, const std::vector<int>& places);

/// The observations that meet conditions such as `cluster=3`. Those on one column are alternatives, and those on
/// different columns must all hold. Throws InputError if a column or value is unknown, or nothing is left.
std::vector<int> observationsWhere(const Dataset& dataset, const QStringList& conditions);

/// The chosen features, which must ascend, with their ids and aliases.
Features featuresOf(const Features& all, const std::vector<int>& features);

struct MatrixPart {
    std::shared_ptr<const Matrix> matrix;
    std::vector<int> features;             ///< Its number for each feature of the result, or -1 for zeros.
    std::function<float(float)> convert{}; ///< If it is set, it is applied to each stored value.
};

/// A copy of the parts, one below the other. Each is let go once it is copied. Advances the current stage.
std::shared_ptr<const Matrix> gathered(std::vector<MatrixPart> parts, Progress& progress);

} // namespace tissuary
