#pragma once

#include "widgets/workspace/Panels.h"

namespace tissuary {

/// A draft of what a legend should say of the view: what it shows, of how many, and what its marks mean.
QString captionOf(const Panels& panels, const Document& document, const std::optional<Table>& plotted);

/// A paragraph for each result that the panel rests on, from the record of its run.
QStringList methodsOf(const Panels& panels, const DataEntry& entry);

} // namespace tissuary
