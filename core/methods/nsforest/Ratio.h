#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// The ratio of two marker sets in each subject, against a clinical response.
Analysis ratioAnalysis();

} // namespace tissuary
