#pragma once

#include "widgets/document/Document.h"

class QMenu;

namespace tissuary {

// What can be done to one of the current result's hubs, clusters or cell types.

void offerGroupEdits(Document& document, int code, QMenu& menu);
/// Has the result revised so that one group is part of the other.
void requestMerge(Document& document, int code, int into);

/// A slider that clusters the cells again at another resolution. It shows only while clusters colour the views.
QWidget* makeResolutionSlider(Document& document);

} // namespace tissuary
