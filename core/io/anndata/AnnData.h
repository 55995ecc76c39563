#pragma once

#include "core/io/Counts.h"
#include "core/io/anndata/Layers.h"

namespace tissuary {

/// The matrices of an .h5ad file, X first.
std::vector<Layer> annDataLayers(const ArrayTree& file);

Counts readAnnData(const ArrayTree& file, const Layer& layer, Progress& progress);

} // namespace tissuary
