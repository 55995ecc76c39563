#include "core/io/tissue/ScanData.h"

#include "core/data/Tr.h"
#include "core/slides/SlideFile.h"

#include <QFileInfo>

namespace tissuary {

DatasetPtr openScan(const QString& path, std::optional<double> umPerPx, Progress& progress)
{
    auto dataset = std::make_shared<Dataset>();
    Section& section = dataset->sections.emplace_back();
    section.scan = openSlide(path, progress);
    section.name = dataset->name = QFileInfo(path).completeBaseName();
    section.originalImagePath = dataset->sourcePath = QFileInfo(path).absoluteFilePath();
    section.umPerFullResPx = umPerPx ? umPerPx : section.scan->umPerPx();
    dataset->inputPaths = dataset->arguments = {dataset->sourcePath};
    if (umPerPx)
        dataset->arguments << "--microns-per-pixel" << QVariant(*umPerPx).toString();
    dataset->matrix = makeMatrix({});
    const QString pixels =
        Tr::tr("%L1 × %L2 pixels").arg(section.scan->sizePx().width()).arg(section.scan->sizePx().height());
    dataset->notes << (section.umPerFullResPx
                           ? Tr::tr("%1 of %L2 µm").arg(pixels).arg(*section.umPerFullResPx, 0, 'g', 3)
                           : Tr::tr("%1. The file gives no pixel size.").arg(pixels));
    return dataset;
}

} // namespace tissuary
