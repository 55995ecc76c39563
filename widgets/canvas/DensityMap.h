#pragma once

#include "core/regions/Contours.h"
#include "widgets/canvas/Scene.h"

namespace tissuary {

/// How many points lie in each part of the scene, for when they are too many to draw.
struct DensityMap {
    /// Blurred over about `spread`. With no `ink` it has the colours of magma.
    DensityMap(const std::vector<QPointF>& points, double spread, std::optional<QRgb> ink = {});

    Raster raster;
    double highest = 0; ///< Points for each square unit, where the colour is strongest.
};

} // namespace tissuary
