#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Dense.h"

namespace tissuary::testing {

/// Spots mixed from the real `cells`, on the places of `like`, without its image. `abundance` is spots x `types`, which
/// are values of the cells' `cell_type`. A spot has about 12 cells and 3,000 counts, with a platform factor for each
/// gene and 5% ambient RNA.
Dataset mixedSection(const Dataset& cells, const QStringList& types, const RowMatrix& abundance, const Dataset& like,
                     std::uint64_t seed);

/// As if sequenced so shallowly that the median spot has about `depth` counts.
Dataset thinned(Dataset dataset, double depth, std::uint64_t seed);

/// With its image turned upside down, which then looks alike but shows another tissue.
Dataset withForeignImage(Dataset dataset);

} // namespace tissuary::testing
