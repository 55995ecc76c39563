#pragma once

#include "core/methods/replicates/Design.h"

namespace tissuary {

/// Cuts each side into up to four pieces of tissue, which stand in for replicates. Unset if either has under two
/// observations with a position.
std::optional<Design> tilesOf(const Dataset& dataset, const Sides& sides);

} // namespace tissuary
