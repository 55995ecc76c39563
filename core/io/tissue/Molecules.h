#pragma once

#include "core/data/Progress.h"
#include "core/data/Section.h"

namespace tissuary {

/// The transcripts of a section, in its full-resolution pixels, from a table or a folder of Parquet files. Those with a
/// quality below 20 are left out. Advances the current stage. Throws InputError or Cancelled.
std::shared_ptr<const Molecules> moleculesOf(const Section& section, Progress& progress);

} // namespace tissuary
