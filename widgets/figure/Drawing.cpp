#include "widgets/figure/Drawing.h"

#include "core/data/Progress.h"
#include "core/io/WholeFile.h"

#include <QBuffer>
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

void writePng(const Drawing& drawing, const QString& path, const Progress& progress)
{
    constexpr double density = 3;
    constexpr int dotsPerMetre = 11811; // 300 dpi
    QImage image = toImage(drawing, density);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    progress.throwIfCancelled();
    QBuffer png;
    if (!image.save(&png, "PNG", 80))
        throw std::bad_alloc();
    writeFile(path, png.data());
}

} // namespace tissuary
