#pragma once

#include "widgets/canvas/Gestures.h"
#include <QVector3D>

namespace tissuary {

/// From where a three-dimensional scene is seen.
struct Orbit {
    double aroundDegrees = 30;
    double aboveDegrees = 20;

    /// x and y in the flat scene, whose y points down, and z toward the viewer.
    QVector3D project(const QVector3D& point) const;
};

/// A drag that turns `orbit`, calling `turned` as it goes.
std::unique_ptr<Gesture> beginOrbit(CanvasView& view, const QPointF& px, Orbit& orbit, std::function<void()> turned);

} // namespace tissuary
