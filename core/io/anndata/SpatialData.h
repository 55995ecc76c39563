#pragma once

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/arrays/ZarrStore.h"

namespace tissuary {

/// Places the rows of a table of SpatialData by the shapes or labels that it annotates: a section for each such
/// element, with its outlines, an image of the same coordinate system, and the transcripts.
void addSpatialElements(const ZarrStore& store, const QString& table, Counts& counts, Progress& progress);

} // namespace tissuary
