#pragma once

#include "core/data/Section.h"
#include "core/simulate/Cells.h"

namespace tissuary::simulate {

/// Draws the slide as stained with haematoxylin and eosin. The stains add up as optical densities.
Image drawStain(const Anatomy& anatomy, const std::vector<Cell>& cells, float umPerPx, std::uint64_t seed,
                Workers& workers);

} // namespace tissuary::simulate
