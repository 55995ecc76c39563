#pragma once

#include "core/io/source/Source.h"
#include <QDir>

namespace tissuary {

/// Adds the libraries if the matrix in `folder` is one that Cell Ranger or Space Ranger pooled with `aggr`.
/// Throws InputError.
bool addLibraries(Source& source, const QDir& folder);

/// Gives each barcode its library as its sample, and what else the aggregation's table says of that.
void addSamples(Dataset& dataset, const Source& source);

} // namespace tissuary
