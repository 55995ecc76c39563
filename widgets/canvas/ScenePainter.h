#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

/// The slide, points and pies: on screen these are VTK's. It reads the slide, so keep it off the GUI thread.
void paintDenseLayers(QPainter& painter, const Scene& scene, const Viewport& viewport, double density);

/// Areas, marks and the scale bar, for the screen and for paper alike.
void paintLineWork(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme);

} // namespace tissuary
