#pragma once

#include "core/data/Progress.h"
#include "core/data/Section.h"
#include "core/data/tissue/Outlines.h"
#include "core/io/arrays/ZarrStore.h"

#include <QMap>

namespace tissuary::ngff {

// Images and labels in OME-NGFF, and where SpatialData puts them.

/// The maps of an element's x and y into each named coordinate system.
QMap<QString, Affine> placementsOf(const ZarrStore& store, const QString& element);

/// Gives the section a level of the image that the window can hold. False if there is none.
bool addImage(const ZarrStore& store, const QString& element, Section& section, const Progress& progress);

/// The outline of each label of an image of labels, in its pixels, and their numbers.
Outlines outlinesOfLabels(const ZarrStore& store, const QString& element, QStringList& ids, const Progress& progress);

} // namespace tissuary::ngff
