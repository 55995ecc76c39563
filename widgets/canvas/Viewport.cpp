#include "widgets/canvas/Viewport.h"

#include <algorithm>

namespace tissuary {

QTransform Viewport::sceneToPx() const
{
    QTransform transform;
    transform.translate(sizePx.width() / 2, sizePx.height() / 2);
    transform.scale(pxPerUnit, pxPerUnit);
    transform.translate(-centre.x(), -centre.y());
    return transform;
}

double Viewport::fittingScale(const QRectF& bounds) const
{
    if (bounds.isEmpty() || sizePx.isEmpty())
        return 1;
    return std::min(sizePx.width() / bounds.width(), sizePx.height() / bounds.height());
}

void Viewport::fit(const QRectF& bounds)
{
    centre = bounds.center();
    pxPerUnit = fittingScale(bounds);
}

void Viewport::zoomAbout(const QPointF& px, double newPxPerUnit)
{
    const QPointF point = toScene(px);
    pxPerUnit = newPxPerUnit;
    pin(point, px);
}

} // namespace tissuary
