#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// Its size, and then its kind, scale and design, a line for each.
QStringList contentOf(const Dataset& dataset);

/// The settings that were not the usual ones, a line for each.
QStringList recordLines(const RunRecord& run);

} // namespace tissuary
