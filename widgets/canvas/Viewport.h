#pragma once

#include <QRectF>
#include <QTransform>

namespace tissuary {

/// Which part of a scene fills a rectangle of pixels. In both, y points down.
struct Viewport {
    QPointF centre;
    double pxPerUnit = 1;
    QSizeF sizePx;
    double degrees = 0; ///< How far the scene is turned, clockwise.

    QTransform sceneToPx() const;
    QPointF toScene(const QPointF& px) const { return sceneToPx().inverted().map(px); }
    /// The smallest upright rectangle of the scene that holds all that is visible.
    QRectF visibleRect() const { return sceneToPx().inverted().mapRect(QRectF({}, sizePx)); }

    /// The scale at which `bounds` just fits.
    double fittingScale(const QRectF& bounds) const;
    /// Moves the scene so that `point` lies under `px`.
    void pin(const QPointF& point, const QPointF& px) { centre += point - toScene(px); }
    /// Changes the scale, while what lies under `px` stays there.
    void zoomAbout(const QPointF& px, double newPxPerUnit);
};

} // namespace tissuary
