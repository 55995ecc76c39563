#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/theme/Theme.h"
#include <QMarginsF>

namespace tissuary {

struct Tile;

void paintTile(QPainter& painter, const Tile& tile, const QTransform& slideToPx, double opacity);
/// The slide, points and pies: on screen these are VTK's. More than `mostVectors` points or wedges become an image. It
/// reads the slide, so keep it off the GUI thread.
void paintDenseLayers(QPainter& painter, const Scene& scene, const Viewport& viewport, double density, int mostVectors);

/// Areas, marks and the scale bar, for the screen and for paper alike.
void paintLineWork(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme);

void paintSegment(QPainter& painter, const Segment& segment, const Viewport& viewport, const Theme& theme);
/// A line of text on a plate, with its top left at `cornerPx` unless that would take it outside `size`.
void paintNote(QPainter& painter, const QString& text, const QPointF& cornerPx, const QSizeF& size, const Theme& theme);

/// What a scene's axes cover of the view.
constexpr QMarginsF axesMarginsPx(58, 4, 8, 38);

} // namespace tissuary
