#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// The chosen observations, which must ascend (else std::invalid_argument). The matrix is a view, not a copy.
/// Annotations, embeddings and sections follow; categories and sections that are left empty go.
DatasetPtr subset(const DatasetPtr& dataset, const std::vector<int>& observations);

/// The observations that meet conditions such as `cluster=3`. Those on one column are alternatives, and those on
/// different columns must all hold. Throws InputError if a column or value is unknown, or nothing is left.
std::vector<int> observationsWhere(const Dataset& dataset, const QStringList& conditions);

/// The sections of the chosen observations, which must ascend, numbered anew.
std::vector<Section> sectionsOf(const std::vector<Section>& sections, const std::vector<int>& observations);

} // namespace tissuary
