#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

Analysis clonesAnalysis();

} // namespace tissuary
