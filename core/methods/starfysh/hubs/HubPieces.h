#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"

namespace tissuary::starfysh {

/// Gives a deconvolution of the input's data set its hubs, as the input's settings ask. It keeps those that it has if
/// the settings only add merges. Throws InputError.
void setHubs(Result& result, const AnalysisInput& input, Workers& workers, const Checkpoint& checkpoint);

/// Hennig (2007) calls a cluster with less overlap dissolved.
constexpr float leastStability = 0.5F;
QString unstableWarning();

/// Adds in how many samples and patients each hub lies, where the data name them.
void addSpread(Table& composition, const Dataset& dataset, const Column& hubs);

} // namespace tissuary::starfysh
