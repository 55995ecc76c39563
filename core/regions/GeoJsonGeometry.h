#pragma once

#include "core/data/Progress.h"
#include "core/regions/Shape.h"
#include <QJsonObject>

namespace tissuary {

/// A GeoJSON geometry as an area, and what had to be done to make it one.
struct Geometry {
    Shape shape;
    bool crossedItself = false;
    bool hadPoints = false;
    bool hadLines = false;
};

/// Points become discs of this width, and lines strokes of it.
constexpr int markWidthPx = 10;

/// Throws Cancelled, or an InputError that does not name the file.
Geometry readGeometry(const QJsonObject& geometry, const Progress& progress);

/// A Polygon or a MultiPolygon.
QJsonObject toGeometry(const Shape& shape);

} // namespace tissuary
