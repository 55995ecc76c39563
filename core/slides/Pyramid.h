#pragma once

#include "core/data/Slide.h"
#include "core/slides/Level.h"

namespace tissuary {

/// A slide that is quick at every shrink: levels that the scan lacks are built first. Throws InputError or Cancelled.
std::shared_ptr<const Slide> pyramidOf(const QString& scanPath, const Scan& scan, Progress& progress);

} // namespace tissuary
