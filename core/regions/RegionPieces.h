#pragma once

#include "core/data/Result.h"
#include "core/regions/Region.h"

namespace tissuary {

/// Outlines with the columns `sample`, `class`, `name` and `note`.
Piece outlinesOf(const QString& name, const QString& title, const std::vector<Region>& regions);

std::vector<Region> regionsIn(const Piece& outlines);

/// Whether it has that class or name. All answer to an empty one.
bool answersTo(const Region& region, const QString& name);

/// Writes outlines for QuPath: as annotations, or as detections if they have no `name`. Numbers become measurements.
void writeGeoJson(const Piece& outlines, const QString& path);

} // namespace tissuary
