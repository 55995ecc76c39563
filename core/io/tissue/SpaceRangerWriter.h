#pragma once

#include "core/data/Dataset.h"
#include "core/io/output/OutputFolder.h"

namespace tissuary {

/// Writes counts and their one section as Space Ranger 2 would. The spots must lie on an upright Visium grid.
void writeSpaceRanger(const Dataset& dataset, OutputFolder& output);

} // namespace tissuary
