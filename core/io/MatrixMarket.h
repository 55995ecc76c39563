#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"

namespace tissuary {

/// Reads a Matrix Market file, with the lists of barcodes and genes that lie beside it under the same prefix.
Counts readMatrixMarket(const QString& path, Progress& progress);

} // namespace tissuary
