#pragma once

#include "widgets/workspace/Panels.h"

namespace tissuary {

/// A draft of what a legend should say of the view: what it shows, of how many, and what its marks mean.
QString captionOf(const Panels& panels, const Document& document, const std::optional<Table>& plotted);

/// A sentence on the quality limits. Empty if they leave nothing out.
QString limitsOf(const DataEntry& entry);

/// A paragraph from the record of its run, with its citation. Empty if its analysis is not known.
QString methodOf(const Result& result, const Dataset& dataset);

/// That of each result that the panel rests on.
QStringList methodsOf(const Panels& panels, const DataEntry& entry);

} // namespace tissuary
