#pragma once

#include "core/io/Counts.h"
#include "core/io/hdf5/Layers.h"

namespace tissuary {

/// The matrices of a loom file, the main one first.
std::vector<Layer> loomLayers(const Hdf5File& file);

Counts readLoom(const Hdf5File& file, const Layer& layer, Progress& progress);

} // namespace tissuary
