#pragma once

#include "core/data/Dataset.h"

namespace tissuary::testing {

/// Cells with no genes, scattered over 3 x 3 mm at two pixels a micron. `type` is Tumour for `purity` of those in a
/// disc, T cells are richest just outside it, and one clump is of B cells.
struct PlantedDisc {
    static constexpr QPointF centreUm{1400, 1500};
    static constexpr double radiusUm = 700;
    static constexpr QPointF clumpUm{2600, 500};

    explicit PlantedDisc(int cells, std::uint64_t seed = 1, double purity = 1);

    std::shared_ptr<Dataset> dataset = std::make_shared<Dataset>();
    std::vector<double> distances;
};

/// Gives `cells`, in turn, one of `clones` sets of losses. The annotation `planted` has its number, or 0.
DatasetPtr withClones(const Dataset& dataset, const std::vector<int>& cells, int clones, std::uint64_t seed);

/// T cells, and epithelial cells of which all are in one of `clones`.
DatasetPtr plantedTumour(int cells, int clones, std::uint64_t seed = 1);

/// Discs 7 microns wide on a grid of 15, at half a micron a pixel. With `dab`, every fourth is brown.
struct PlantedNuclei {
    explicit PlantedNuclei(int sidePx, bool dab = false);

    std::shared_ptr<Dataset> dataset = std::make_shared<Dataset>();
    std::vector<QPointF> centres;
};

/// Cells of the types A to D at random, in sections of one patient each. In the first `planted` sections, the nearest
/// neighbour of half of the A cells is B. Only those A have the ligand CD40LG, and only those B its receptor CD40. All
/// A have the ligand CXCL12, and all C its receptor CXCR4. The protein CD3 is bright in A and B, and CD8 in B.
DatasetPtr plantedContacts(int cells, int sections, int planted, std::uint64_t seed = 1);

/// A square scan that repeats one picture.
DatasetPtr tiledScan(std::shared_ptr<const Image> image, int sidePx, double umPerPx);

} // namespace tissuary::testing
