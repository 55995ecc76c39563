#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include <QImage>

namespace tissuary {

/// Whether the points are so many and so small that `stampPoints` draws them faster than VTK with no graphics card.
bool suitsStamping(const PointLayer& layer, const Viewport& viewport, double density);

/// Draws every point over `image`, which is premultiplied ARGB and covers the viewport at its device pixel ratio.
void stampPoints(QImage& image, const PointLayer& layer, const Viewport& viewport);

} // namespace tissuary
