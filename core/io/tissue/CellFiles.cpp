#include "core/io/tissue/CellFiles.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Ids.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tissue/CellShapes.h"
#include "core/slides/SlideFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tissuary {
namespace {

struct Scan {
    QString path;
    std::optional<Affine> toMicrons{};
};

QJsonValue jsonIn(const QDir& folder, const QString& pattern)
{
    const QString path = entriesLike(folder, pattern).value(0);
    return path.isEmpty() ? QJsonObject() : QJsonDocument::fromJson(ByteReader(path).readAll(1 << 24)).object();
}

/// The first two rows of a matrix of three by three.
std::optional<Affine> matrixIn(const QDir& folder, const QString& pattern, Progress& progress)
{
    const QString path = entriesLike(folder, pattern).value(0);
    if (path.isEmpty())
        return std::nullopt;
    TableReader table(path, progress);
    std::vector<double> cells;
    while (cells.size() < 6 && table.next())
        cells.insert(cells.end(), {table.requireNumber(0), table.requireNumber(1), table.requireNumber(2)});
    return cells.size() == 6 ? std::optional(Affine{cells[0], cells[3], cells[1], cells[4], cells[2], cells[5]})
                             : std::nullopt;
}

Scan merscopeScan(const QDir& images, Progress& progress)
{
    const QStringList depths = entriesLike(images, R"(.*mosaic_DAPI_z\d+\.tiff?)");
    Scan scan{depths.value(depths.size() / 2)};
    const QJsonValue manifest = jsonIn(images, R"(.*manifest\.json)");
    if (const QJsonValue box = manifest["bbox_microns"]; box.isArray())
        scan.toMicrons =
            Affine{.m11 = (box[2].toDouble() - box[0].toDouble()) / manifest["mosaic_width_pixels"].toDouble(),
                   .m22 = (box[3].toDouble() - box[1].toDouble()) / manifest["mosaic_height_pixels"].toDouble(),
                   .dx = box[0].toDouble(),
                   .dy = box[1].toDouble()};
    else if (const std::optional<Affine> toPixels =
                 matrixIn(images, R"(.*micron_to_mosaic_pixel_transform\.csv)", progress))
        scan.toMicrons = toPixels->inverted();
    return scan;
}

Scan xeniumScan(const QDir& folder, Progress& progress)
{
    Scan scan{(entriesLike(folder.filePath("morphology_focus"), R"(.*\.ome\.tiff?)") +
               entriesLike(folder, R"(.*morphology_(focus|mip)\.ome\.tiff?)"))
                  .value(0)};
    double um = jsonIn(folder, R"(.*experiment\.xenium)")["pixel_size"].toDouble();
    if (um <= 0 && !scan.path.isEmpty())
        um = openSlide(scan.path, progress)->umPerPx().value_or(0);
    if (um <= 0)
        return scan;
    // The alignment leads from the pixels of the H&E to those of the morphology.
    const QStringList stained = entriesLike(folder, R"(.*he_image\.ome\.tiff?)");
    const std::optional<Affine> aligned =
        stained.size() == 1 ? matrixIn(folder, R"(.*he_imagealignment\.csv)", progress) : std::nullopt;
    return aligned ? Scan{stained.front(), aligned->then(Affine::scaling(um))}
                   : Scan{scan.path, scan.path.isEmpty() ? std::nullopt : std::optional(Affine::scaling(um))};
}

} // namespace

void addScanOfCells(const Source& source, Section& section, QStringList& notes, Progress& progress)
{
    const QDir folder = QFileInfo(source.positionsPath).dir();
    Scan scan = merscopeScan(QDir(folder.filePath("images")), progress);
    if (scan.path.isEmpty())
        scan = xeniumScan(folder, progress);
    if (scan.toMicrons && std::isnormal(scan.toMicrons->determinant())) {
        section.originalImagePath = QFileInfo(scan.path).absoluteFilePath();
        section.originalImageToFullRes = *scan.toMicrons;
    } else if (!scan.path.isEmpty()) {
        notes
            << Tr::tr(
                   "%1 is not shown, because nothing says where it lies. Copy experiment.xenium or the images' manifest.json there, or use File > Attach a scan.")
                   .arg(QFileInfo(scan.path).fileName());
    }
}

void addCellFiles(const Source& source, Dataset& dataset, Progress& progress)
{
    Section& section = dataset.sections.front();
    section.transcriptsPath = source.transcriptsPath;
    const QStringList ids = rowsOf(Column::ofTexts({}, dataset.ids), section.observations).texts;
    for (const auto& [path, outlines] :
         {std::pair(source.outlinesPath, &section.outlines), {source.nucleiPath, &section.nuclei}}) {
        if (path.isEmpty())
            continue;
        try {
            const CellShapes shapes = readCellShapes(path, progress);
            *outlines = placedOutlines(shapes.outlines, matchIds(ids, shapes.ids), {});
        } catch (const InputError& error) {
            dataset.notes << Tr::tr("Outlines are left out. %1").arg(error.message());
        }
    }
}

} // namespace tissuary
