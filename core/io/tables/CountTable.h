#pragma once

#include "core/io/Counts.h"
#include "core/io/Open.h"

namespace tissuary {

/// Reads a text table of values, with names along its top and its left side. Guesses `genesIn` if it is unset.
Counts readCountTable(const QString& path, std::optional<GenesIn> genesIn, Progress& progress);

} // namespace tissuary
