#pragma once

#include <QImage>
#include <functional>

namespace tissuary {

/// What a view shows, cut loose from the view, so that it can be painted on any thread and on any device.
struct Drawing {
    QSize size; ///< In the painter's units, which are the view's pixels.
    /// `density` is the device's pixels per unit, which says how finely images are read.
    std::function<void(QPainter& painter, double density)> paint;
};

/// The drawing on white.
QImage toImage(const Drawing& drawing, double density);

} // namespace tissuary
