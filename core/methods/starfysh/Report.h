#pragma once

#include "core/data/Dataset.h"
#include "core/data/Result.h"
#include "core/methods/starfysh/MarkerMatch.h"
#include "core/methods/starfysh/Starfysh.h"

namespace tissuary::starfysh {

/// Names the states and hubs, and puts a deconvolution into the pieces that views and exports read.
/// `marked` is empty if the states are archetypes.
Result report(const Deconvolution& deconvolution, const Dataset& dataset, const Counts& counts,
              const std::vector<MarkedState>& marked);

Piece lossPiece(const std::vector<double>& lossByEpoch);

/// A different name for each row of `composition` (hubs x states), made of its leading states.
QStringList hubNames(const RowMatrix& composition, const QStringList& states);

} // namespace tissuary::starfysh
