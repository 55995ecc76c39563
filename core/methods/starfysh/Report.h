#pragma once

#include "core/data/Dataset.h"
#include "core/data/Result.h"
#include "core/methods/starfysh/Starfysh.h"

namespace tissuary::starfysh {

/// What is reported beside a deconvolution.
struct Extras {
    QStringList genes;          ///< The symbol of each model gene.
    RowMatrix profiles;         ///< States x features of the data set.
    std::vector<double> nuclei; ///< For each spot, or empty.
};

/// Names the hubs, and puts a deconvolution into the pieces that views and exports read.
Result report(const Deconvolution& deconvolution, const Dataset& dataset, const Extras& extras);

/// A different name for each row of `composition` (hubs x states), made of its leading states.
QStringList hubNames(const RowMatrix& composition, const QStringList& states);

} // namespace tissuary::starfysh
