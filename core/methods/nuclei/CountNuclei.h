#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

Analysis nucleiAnalysis();

} // namespace tissuary
