#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Dense.h"

namespace tissuary::testing {

struct MixOptions {
    QString column = "cell_type"; ///< Of the cells' labels.
    int cells = 0;                ///< In each spot. Zero gives 4 + Poisson(8).
    float depth = 3000;           ///< Of the median spot.
    float platformSpread = 0.3F;  ///< Of the logarithm of each gene's factor.
    float ambient = 0.05F;
    /// Spots x types: the cells that a spot has before the others are drawn. It may be empty.
    RowMatrix given{};
    std::uint64_t seed = 1;
};

struct Mixed {
    Dataset dataset;
    RowMatrix cellShares; ///< Spots x types.
    RowMatrix rnaShares;
};

/// Spots mixed from the real `cells`, on the places of `like`, without its image. `abundance` is spots x `types`.
Mixed mixedSection(const Dataset& cells, const QStringList& types, const RowMatrix& abundance, const Dataset& like,
                   const MixOptions& options = {});

/// A square grid with ids and positions alone, to mix spots on.
Dataset emptyGrid(int side);
/// Spots of that grid x types: a smooth random field for each.
RowMatrix smoothAbundance(int side, int types, std::uint64_t seed);

/// With only these features, which ascend.
Dataset withFeatures(Dataset dataset, const std::vector<int>& features);

/// As if sequenced so shallowly that the median spot has about `depth` counts.
Dataset thinned(Dataset dataset, double depth, std::uint64_t seed);

/// With its image turned upside down, which then looks alike but shows another tissue.
Dataset withForeignImage(Dataset dataset);

} // namespace tissuary::testing
