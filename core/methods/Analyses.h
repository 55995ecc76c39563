#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

/// Every analysis, in menu order.
const std::vector<Analysis>& analyses();

/// Null if there is no such command.
const Analysis* findAnalysis(const QString& command);

/// An empty one if this version lacks the result's analysis.
const Presentation& presentationOf(const Result& result);

/// The result's title, with the markers, reference or signature and the part of the data that it was run on.
QString usualName(const Result& result);

} // namespace tissuary
