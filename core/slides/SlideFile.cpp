#include "core/slides/SlideFile.h"

#include "core/io/ImageFile.h"

#include <QFile>

namespace tissuary {

bool isSlide(const QString& path)
{
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    return head.startsWith("\xff\xd8") || head == "\x89PNG" || head.startsWith("II*");
}

std::shared_ptr<const Slide> openSlide(const QString& path, Progress& progress)
{
    return slideOf(readImage(path, progress).image);
}

std::optional<Image> readLabelPage(const QString& /*path*/)
{
    return std::nullopt;
}

} // namespace tissuary
