#pragma once

#include "core/data/Dataset.h"
#include "core/data/GeneSets.h"

#include <Eigen/Core>

namespace tissuary::starfysh {

struct MarkedState {
    QString name;
    std::vector<int> features; ///< Its markers that the data set has counts for.
    QStringList unmatched;     ///< The others, as the user wrote them.
};

/// The states that have a marker among the features with counts. `totals` holds each feature's counts.
/// Adds to `warnings` what was left out. Throws InputError unless two or more states remain.
std::vector<MarkedState> matchMarkers(const GeneSets& sets, const Dataset& dataset, const Eigen::VectorXf& totals,
                                      QStringList& warnings);

/// From `NAME = GENE, GENE`. Throws InputError unless it has a name and a gene with counts.
MarkedState typedState(const QString& typed, const Dataset& dataset, const Eigen::VectorXf& totals);

} // namespace tissuary::starfysh
