#pragma once

#include "core/methods/Analysis.h"

// What follows a deconvolution, and the markers that precede it. docs/hubs.md gives the methods.
namespace tissuary {

Analysis colocaliseAnalysis();
Analysis signalsAnalysis();
Analysis pseudospaceAnalysis();
Analysis autocorrelationAnalysis();
Analysis hubSharesAnalysis();
Analysis stateMarkersAnalysis();

} // namespace tissuary
