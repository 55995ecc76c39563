#pragma once
#include "core/data/InputError.h"
#include "core/data/Section.h"

#include <QPointF>
#include <vector>

namespace tissuary {

/// The median, over a sample of the points, of the distance to the nearest other place. 0 if there is none.
double medianPitch(const std::vector<QPointF>& places);

/// Whether most points are that far from their nearest, as spots and bins are and cells are not.
bool lieOnLattice(const std::vector<QPointF>& places);

/// A length in microns is needed of a section that has no pixel size. The window asks for it.
class PixelSizeUnknown : public InputError {
public:
    explicit PixelSizeUnknown(const Section& section);
};

/// Microns for each full-resolution pixel. Throws PixelSizeUnknown.
double pixelSizeOf(const Section& section);

} // namespace tissuary
