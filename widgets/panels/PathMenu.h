#pragma once

#include "widgets/document/Document.h"

class QMenu;

namespace tissuary {

/// The current map, on which a band of cells sweeps along one of `pathsOf`.
Animation sweepOf(const DataEntry& entry, int path);

/// Adds the entries that export that, and that rename or delete a path that the user asked for.
void offerPathEdits(Document& document, int path, QMenu& menu);

} // namespace tissuary
