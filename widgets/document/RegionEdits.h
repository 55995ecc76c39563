#pragma once

#include "widgets/document/Document.h"
#include <QTransform>

namespace tissuary {

// Edits to the regions and scans of the current data set, unless another is named.

/// What a drawing tool does with its shape. Alone it makes a region. Added or subtracted, it changes the chosen
/// region, or failing that the smallest that it overlaps.
void drawRegion(Document& document, int section, const Shape& shape, SelectMode mode);
/// A region whose shape is empty is removed. Only unlocking changes one that is locked.
void changeRegion(Document& document, const QString& text, int index, const Region& region);
void removeRegion(Document& document, int index);
/// Leaves out those that are there already. Returns how many were added.
int addRegions(Document& document, const DatasetPtr& dataset, const QString& text, std::vector<RegionEntry> regions);
/// The same for a result's outlines.
int addRegions(Document& document, const DatasetPtr& dataset, const Piece& outlines);

/// Outlines those observations in each section, in the background.
void outlineObservations(Document& document, const Selection& selection, const QString& className);
/// Draws what `find` gives for the picture of a section, in its pixels and in the background.
void drawFromPicture(Document& document, int section,
                     const std::function<Shape(const Slide&, const Affine& toFullRes)>& find, SelectMode mode,
                     const QString& className);

// These act on the chosen region.
/// With those of its class in its section.
void mergeRegions(Document& document);
/// From the others that it overlaps.
void subtractRegion(Document& document);
/// Into its separate pieces.
void splitRegion(Document& document);

/// Gives its pixel size to that section, and to the others that have none.
void setPixelSize(Document& document, int section, double umPerFullResPx);

void setMeasurements(Document& document, const QString& text, std::vector<Measurement> measurements);

/// -1 for none.
void chooseRegion(Document& document, int index);

/// Regions stay on the features that they outline, so with `keepRegions` unset they move as the picture does.
void setScan(Document& document, const DatasetPtr& dataset, const QString& text, int section,
             const std::optional<Scan>& scan, bool keepRegions);
/// What lies under a section: the attached scan if it could be opened, and otherwise the section's own image.
Scan scanInUse(const DataEntry& entry, int section);

QTransform toTransform(const Affine& affine);
Shape mapped(const Shape& shape, const QTransform& transform);
QRgb colourOf(const RegionEntry& region, const LabelColours& labels);
QString formatLength(double fullResPx, const Section& section);
/// In mm² or µm², or in pixels if the section has no calibration.
QString formatArea(double fullResPx2, const Section& section);

} // namespace tissuary
