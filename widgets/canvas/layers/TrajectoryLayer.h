#pragma once

#include "widgets/canvas/Gestures.h"
#include "widgets/canvas/HoverCard.h"
#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/document/Paths.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

/// A branch point, in the scene.
struct Fork {
    QPointF position;
    QString after; ///< The branch that ends there.
    QString ends;
};

// `map` names an embedding of the result, whose y points up.
std::vector<Fork> forksOn(const Result& result, const QString& map);
/// Null if it has none.
const Piece* pathsOn(const Result& result, const QString& map);
/// Draws those, and the branch points.
void addPaths(Scene& scene, const Result& result, const std::vector<ShownPath>& shown, const QString& map,
              const Viewport& viewport, const Theme& theme);

/// What the result's model expects at a point of its map: of `gene`, and of the genes that stand out there.
std::vector<HoverLine> decodedLines(const Result& result, const QPointF& point, const QString& gene);

/// A click on the start and one on the end ask for a path between them, and a drag for one along it. On a map with
/// branches, a click asks for a new root, or with Shift for another end.
std::unique_ptr<Gesture> beginPath(CanvasView& view, Document& document, const QString& command, const QPointF& px,
                                   SelectMode mode);

} // namespace tissuary
