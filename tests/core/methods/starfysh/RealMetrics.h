#pragma once

#include "tests/core/methods/starfysh/Fits.h"

namespace tissuary::testing {

/// How well markers and archetypes recover known shares and drawn regions.
std::vector<AccuracyCase> markerCases();
/// What is found where there is nothing to find, and that a small tumour is not lost for it.
std::vector<AccuracyCase> controlCases();
std::vector<AccuracyCase> referenceCases();
std::vector<AccuracyCase> hubCases();

/// All of those.
std::vector<AccuracyCase> accuracyCases();

} // namespace tissuary::testing
