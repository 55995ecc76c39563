#include "widgets/figure/Drawing.h"

#include "core/data/InputError.h"
#include "core/data/Progress.h"
#include "core/data/Tr.h"

#include <QPainter>
#include <QSaveFile>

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
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG", 80) || !file.flush() || !file.commit()) {
        throw InputError(path,
                         Tr::tr("The picture could not be written (%1). Choose another folder, or free some space.")
                             .arg(file.errorString()));
    }
}

} // namespace tissuary
