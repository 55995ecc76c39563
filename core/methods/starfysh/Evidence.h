#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// For each state, whether its markers show no sign of it in data that show the other states clearly: they do not rise
/// and fall together, and those that follow any state follow another. It needs no fit, so no fit can mislead it.
std::vector<bool> absentStates(const Counts& counts, const Markers& markers);

/// Whether `genes` rise and fall together beyond what the depth and the states other than `state` explain. Genes that
/// the fit itself `picked` have to do so more strongly.
bool varyTogether(const Counts& counts, const RowMatrix& shares, int state, const std::vector<int>& genes, bool picked);

} // namespace tissuary::starfysh
