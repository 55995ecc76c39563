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
    QStringList listed{};       ///< The states whose markers were given.
};

/// Puts a deconvolution into the pieces that views and exports read, all but those of its hubs.
Result report(const Deconvolution& deconvolution, const Dataset& dataset, const Extras& extras);

} // namespace tissuary::starfysh
