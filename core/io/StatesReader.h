#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// The shares, hubs and profiles in the output folder of a deconvolution, joined to the data set by sample and id.
/// Spots that it lacks have missing values. The files read are the inputs of its run. Throws InputError.
Result readStates(const QString& folder, const Dataset& dataset, Progress& progress);

} // namespace tissuary
