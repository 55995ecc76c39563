#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

/// The side of the corner that names a map's directions.
constexpr double directionsPx = 66;

struct MapLabel {
    const Mark* mark = nullptr;
    QRectF rectPx;
    QStringList lines;
    QLineF leaderPx{};
};

/// A place for the text of each mark in sight, as near to it as can be without covering another or its mark. Earlier
/// marks choose first. Once text covers a quarter of the view, the rest are left to the legend.
std::vector<MapLabel> placeLabels(const Scene& scene, const Viewport& viewport);
/// Those, and the map's directions.
void paintLabels(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme);

} // namespace tissuary
