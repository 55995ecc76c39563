#pragma once

#include "core/io/Counts.h"
#include "core/io/anndata/Layers.h"

namespace tissuary {

/// The matrices of a loom file, the main one first.
std::vector<Layer> loomLayers(const ArrayTree& file);

Counts readLoom(const ArrayTree& file, const Layer& layer, Progress& progress);

} // namespace tissuary
