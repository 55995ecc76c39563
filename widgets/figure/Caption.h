#pragma once

#include "widgets/workspace/Panels.h"

namespace tissuary {

/// A draft of what a legend should say of the view: what it shows, of how many, and what its marks mean.
QString captionOf(const Panels& panels, const Document& document, const std::optional<Table>& plotted);

/// A draft paragraph for each of the data set's results: the method, its tests, settings, seed and version, and what to
/// cite.
QStringList methodsOf(const DataEntry& entry);

} // namespace tissuary
