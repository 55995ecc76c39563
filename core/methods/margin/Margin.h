#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

Analysis marginAnalysis();
Analysis aggregatesAnalysis();

} // namespace tissuary
