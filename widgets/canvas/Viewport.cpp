#include "widgets/canvas/Viewport.h"

#include <algorithm>

namespace tissuary {

QTransform Viewport::sceneToPx() const
{
    QTransform transform;
    transform.translate(sizePx.width() / 2, sizePx.height() / 2);
    transform.rotate(degrees);
    transform.scale(pxPerUnit, pxPerUnit);
    transform.translate(-centre.x(), -centre.y());
    return transform;
}

double Viewport::fittingScale(const QRectF& bounds) const
{
    if (bounds.isEmpty() || sizePx.isEmpty())
        return 1;
    const QRectF turned = QTransform().rotate(degrees).mapRect(bounds);
    return std::min(sizePx.width() / turned.width(), sizePx.height() / turned.height());
}

void Viewport::zoomAbout(const QPointF& px, double newPxPerUnit)
{
    const QPointF point = toScene(px);
    pxPerUnit = newPxPerUnit;
    pin(point, px);
}

} // namespace tissuary
