#pragma once

#include "core/io/Counts.h"
#include "core/io/hdf5/Layers.h"

namespace tissuary {

/// The matrices of an .h5ad file, X first.
std::vector<Layer> annDataLayers(const Hdf5File& file);

Counts readAnnData(const Hdf5File& file, const Layer& layer, Progress& progress);

} // namespace tissuary
