#pragma once

#include "core/data/Slide.h"
#include "core/regions/Shape.h"

namespace tissuary {

// Finding areas in a scan by their stain. All are in its pixels.

/// Whether it shows bright things on black.
bool isFluorescent(const Slide& slide);

/// What is not bare glass. It is empty for a blank scan.
Shape detectTissue(const Slide& slide);

/// At most `count` squares, spread over the tissue.
std::vector<QRect> piecesOfTissue(const Slide& slide, int sidePx, int count);

/// What touches a point of `trail`, lies within `radiusPx` of it and is stained like it.
Shape wandShape(const Slide& slide, const std::vector<QPointF>& trail, double radiusPx);

} // namespace tissuary
