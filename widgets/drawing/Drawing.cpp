#include "widgets/drawing/Drawing.h"

#include <QPainter>

namespace tissuary {

QImage toImage(const Drawing& drawing, double density)
{
    QImage image(drawing.size * density, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(density, density);
    drawing.paint(painter, density);
    painter.end();
    return image;
}

} // namespace tissuary
