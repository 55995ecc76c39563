#pragma once

#include "widgets/figure/Rendering.h"
#include "widgets/figure/Sheet.h"

namespace tissuary {

/// A figure, composed.
struct Page {
    Figure figure;
    std::vector<RenderedPanel> panels;
    QSizeF sizePx{};
    std::vector<QRectF> rectsPx{}; ///< Of each panel's view.
    Sheet sheet{};
    QStringList findings{}; ///< What a journal's production check would object to.

    QSizeF sizeMm() const { return sizePx * figure.mmPerPx(); }
};

/// It reads slides, so keep it off the GUI thread. Throws Cancelled.
Page composePage(const Figure& figure, std::vector<RenderedPanel> panels, Progress& progress);

/// On white, with the resolution recorded.
QImage toImage(const Page& page, double dpi);

} // namespace tissuary
