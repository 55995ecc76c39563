#pragma once

#include "core/methods/Analysis.h"
#include "widgets/document/Document.h"

namespace tissuary {

/// What the data lack for the analysis, in a few words. Empty if it can run. `entry` may be null.
QString lackFor(const Analysis& analysis, const DataEntry* entry);

/// Up to three analyses that can follow the current result, and have not been run.
std::vector<const Analysis*> nextAnalyses(const Document& document);

/// What shows the result, which is the entry's current one. Unset if it says nothing of each observation.
std::optional<Colouring> colouringFor(const Result& result, const DataEntry& entry);

/// The analysis that the current data most likely call for.
const Analysis& dueAnalysis(const Document& document);

} // namespace tissuary
