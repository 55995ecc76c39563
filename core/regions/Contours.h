#pragma once

#include "core/regions/Shape.h"

#include <QSize>
#include <functional>
#include <span>

namespace tissuary {

/// Evenly spaced nodes in the plane. Values at them are listed row by row.
struct Lattice {
    /// It covers `bounds` and a `margin`, with a wider step if it would have more than `mostAcross` along a side.
    Lattice(const QRectF& bounds, double margin, double leastStep, int mostAcross);

    int size() const { return width * height; }
    QPointF place(int node) const { return origin + (step * QPointF(QPoint(node % width, node / width))); }
    /// -1 if the point lies outside.
    int nodeAt(const QPointF& point) const;

    /// The outlines of where the values exceed `level`, by marching squares. Beyond the lattice they do not.
    std::vector<Ring> contours(std::span<const float> values, float level) const;
    Shape shapeAbove(std::span<const float> values, float level) const;

    QPointF origin;
    double step = 1;
    int width = 0;
    int height = 0;
};

QRectF boundsOf(const std::vector<QPointF>& points);

} // namespace tissuary
