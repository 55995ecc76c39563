#pragma once

#include "core/data/Result.h"

namespace tissuary {

/// The result's own sentence on what was found. If it has none, one that is read from its tests, groups or table.
QString findingOf(const Result& result);

} // namespace tissuary
