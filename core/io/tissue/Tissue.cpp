#include "core/io/tissue/Tissue.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/io/ByteReader.h"
#include "core/io/ImageFile.h"

#include "core/io/tissue/CellFiles.h"
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineF>
#include <QRegularExpression>
#include <QSizeF>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr int lowresSidePx = 600;

struct ScaleFactors {
    std::optional<double> hires;
    std::optional<double> lowres;
    std::optional<double> spotDiameterPx;
    std::optional<double> umPerPx;
};

/// The spots of a known array, in microns, and their distance in this picture.
struct Array {
    double pitchUm;
    double diameterUm;
    double pitchPx;
};

ScaleFactors readScaleFactors(const QString& path)
{
    if (path.isEmpty())
        return {};
    const QJsonDocument json = QJsonDocument::fromJson(ByteReader(path).readAll(1 << 20));
    if (!json.isObject())
        throw InputError(path, Tr::tr("The file is cut off or damaged. Copy it again from Space Ranger's output."));
    const auto positive = [&](const QString& key) {
        const double value = json[key].toDouble();
        return value > 0 ? std::optional(value) : std::nullopt;
    };
    return {.hires = positive("tissue_hires_scalef"),
            .lowres = positive("tissue_lowres_scalef"),
            .spotDiameterPx = positive("spot_diameter_fullres"),
            .umPerPx = positive("microns_per_pixel")};
}

/// Visium's spots lie on a hexagonal grid, on which row and column are both even or both odd.
std::optional<Array> asVisium(const std::vector<Position>& positions, double nearestPx)
{
    QHash<QPoint, QPointF> byIndex;
    for (const Position& position : positions) {
        if (!position.arrayIndex || (position.arrayIndex->x() + position.arrayIndex->y()) % 2 != 0)
            return std::nullopt;
        byIndex.insert(*position.arrayIndex, position.fullResPx);
    }
    // The mean along rows is free of the rounding to whole pixels, which shortens the nearest distance.
    double sumPx = 0;
    int pairs = 0;
    for (const Position& position : positions) {
        const auto next = byIndex.constFind(position.arrayIndex.value_or(QPoint()) + QPoint(2, 0));
        if (next != byIndex.cend()) {
            sumPx += QLineF(position.fullResPx, *next).length();
            ++pairs;
        }
    }
    if (pairs == 0 || std::abs((sumPx / pairs) - nearestPx) >= 0.1 * nearestPx)
        return std::nullopt;
    return Array{.pitchUm = 100, .diameterUm = 55, .pitchPx = sumPx / pairs};
}

/// First-generation ST names its spots after their place on a square grid of 33 x 35. Empty for other names.
std::vector<QPointF> firstGenerationIndices(const std::vector<Position>& positions)
{
    static const QRegularExpression name(R"(^[Xx]?(\d\d?)[xX](\d\d?)$)");
    std::vector<QPointF> indices;
    for (const Position& position : positions) {
        const QRegularExpressionMatch match = name.match(position.id);
        indices.emplace_back(match.captured(1).toInt(), match.captured(2).toInt());
        if (!match.hasMatch() || std::max(indices.back().x(), indices.back().y()) > 35)
            return {};
    }
    return indices;
}

/// First-generation pictures are cropped to the array: its first spot is one corner, and its last the other. So a
/// picture with the array's proportions, and positions that start at its corner, give away the picture's scale.
std::optional<double> scaleOfArrayPicture(const std::vector<Position>& positions, const Image& image)
{
    const std::vector<QPointF> indices = firstGenerationIndices(positions);
    if (indices.size() < 50)
        return std::nullopt;
    const auto extentPx = [&](double (QPointF::*axis)() const, int steps) {
        double products = 0;
        double squares = 0;
        double pixelSquares = 0;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const double step = (indices[i].*axis)() - 1;
            const double px = (positions[i].fullResPx.*axis)();
            products += step * px;
            squares += step * step;
            pixelSquares += px * px;
        }
        if (products <= 0)
            return 0.0;
        const double pitch = products / squares;
        const double misfitInSteps = (pixelSquares / pitch / pitch) - squares;
        return misfitInSteps < 0.15 * 0.15 * static_cast<double>(indices.size()) ? pitch * steps : 0;
    };
    const QSizeF full(extentPx(&QPointF::x, 32), extentPx(&QPointF::y, 34));
    if (full.isEmpty() || std::abs((image.width * full.height() / (image.height * full.width())) - 1) > 0.005)
        return std::nullopt;
    return (image.width + image.height) / (full.width() + full.height());
}

std::optional<Array> asFirstGeneration(const std::vector<Position>& positions)
{
    const std::vector<QPointF> indices = firstGenerationIndices(positions);
    double pixels = 0;
    double steps = 0;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        pixels += QLineF(positions.front().fullResPx, positions[i].fullResPx).length();
        steps += QLineF(indices.front(), indices[i]).length();
    }
    if (pixels == 0 || steps == 0)
        return std::nullopt;
    return Array{.pitchUm = 200, .diameterUm = 100, .pitchPx = pixels / steps};
}

void measure(Tissue& tissue, const ScaleFactors& factors, std::optional<double> givenUmPerPx)
{
    Section& section = tissue.section;
    std::vector<QPointF> places(tissue.positions.size());
    std::ranges::transform(tissue.positions, places.begin(), &Position::fullResPx);
    const double nearestPx = medianPitch(places);
    section.pitchFullResPx = nearestPx > 0 ? nearestPx : factors.spotDiameterPx.value_or(1);
    std::optional<Array> array = asVisium(tissue.positions, nearestPx);
    if (!array)
        array = asFirstGeneration(tissue.positions);
    if (array) {
        section.pitchFullResPx = array->pitchPx;
        section.umPerFullResPx = array->pitchUm / array->pitchPx;
        section.spotDiameterFullResPx = array->pitchPx * array->diameterUm / array->pitchUm;
    } else {
        section.umPerFullResPx = factors.umPerPx;
        section.spotDiameterFullResPx =
            std::min(section.pitchFullResPx, factors.spotDiameterPx.value_or(0.8 * section.pitchFullResPx));
    }
    if (givenUmPerPx)
        section.umPerFullResPx = givenUmPerPx;
}

std::ptrdiff_t spotsOutside(const Section& section, const Image& image, double scale)
{
    return std::ranges::count_if(section.fullResPx, [&](QPointF fullResPx) {
        const QPointF px = fullResPx * scale;
        return px.x() < 0 || px.y() < 0 || px.x() > image.width || px.y() > image.height;
    });
}

/// Unset for one of Space Ranger's reduced images whose scale factor is missing.
std::optional<double> scaleOfImage(const QString& path, const LoadedImage& loaded, const ScaleFactors& factors,
                                   const Section& section)
{
    const QString name = QFileInfo(path).fileName().toLower();
    const Image& image = *loaded.image;
    // Either picture is sometimes saved under the name of the other.
    if (name.contains("tissue_lowres_image")) {
        const bool large = std::max(image.width, image.height) > 2 * lowresSidePx;
        return large && factors.hires &&
                       spotsOutside(section, image, *factors.hires) <= std::ssize(section.fullResPx) / 10
                   ? factors.hires
                   : factors.lowres;
    }
    if (!name.contains("tissue_hires_image")) {
        // An array's calibration is good to a few percent, and its positions are in the pixels of the original.
        const double bySize = loaded.umPerPx && section.umPerFullResPx ? *section.umPerFullResPx / *loaded.umPerPx : 1;
        const bool fitsWorse = spotsOutside(section, image, bySize / loaded.reduction) >
                               spotsOutside(section, image, 1.0 / loaded.reduction);
        return std::abs(bySize - 1) < 0.05 || (fitsWorse && section.umPerFullResPx != 1) ? 1 : bySize;
    }

    const bool misnamed = std::max(image.width, image.height) <= lowresSidePx && factors.hires && factors.lowres &&
                          spotsOutside(section, image, *factors.hires) > std::ssize(section.fullResPx) / 10 &&
                          spotsOutside(section, image, *factors.lowres) == 0;
    return misnamed ? factors.lowres : factors.hires;
}

void addImage(Section& section, QStringList& notes, const QString& path, const LoadedImage& loaded,
              const ScaleFactors& factors, std::optional<double> givenScale)
{
    const std::optional<double> scale = givenScale ? givenScale : scaleOfImage(path, loaded, factors, section);
    if (!scale) {
        notes << Tr::tr("The image is not shown, because its scale is not known. Copy scalefactors_json.json "
                        "into the spatial folder, give the image scale, or use File > Attach a scan.");
        return;
    }
    section.image = loaded.image;
    section.imageScale = *scale / loaded.reduction;
    if (!section.umPerFullResPx && loaded.umPerPx)
        section.umPerFullResPx = *loaded.umPerPx * *scale;
    section.originalImagePath = loaded.reduction > 1 ? QFileInfo(path).absoluteFilePath() : QString();
    section.originalImageToFullRes = Affine::scaling(loaded.reduction > 1 ? 1 / *scale : 1);
    if (*scale == factors.lowres) {
        notes << Tr::tr("There is only a low-resolution image. For a sharper one, use File > Attach a scan, or "
                        "copy tissue_hires_image.png into the spatial folder.");
    }
    if (const auto outside = spotsOutside(section, *section.image, section.imageScale); outside > 0) {
        notes << Tr::tr("Spots that fall outside the image: %1 of %2. Check that the image belongs to this "
                        "sample, and its scale.")
                     .arg(QString::number(outside), QString::number(section.fullResPx.size()));
    }
}

/// Unset unless the picture is a first-generation one of another size than the positions assume.
std::optional<double> scaleIfResized(Tissue& tissue, const LoadedImage& loaded)
{
    const double scale = scaleOfArrayPicture(tissue.positions, *loaded.image).value_or(0) * loaded.reduction;
    if (scale == 0 || std::abs(scale - 1) < 0.02 ||
        spotsOutside(tissue.section, *loaded.image, 1.0 / loaded.reduction) == 0)
        return std::nullopt;
    tissue.notes
        << Tr::tr("The image was resized. It is placed at a scale of %1, on the assumption that it shows exactly the "
                  "array. If the spots miss the tissue, give the image scale.")
               .arg(scale, 0, 'g', 4);
    return scale;
}

/// Adds an image that was only found near the counts, unless the spots show that it is at an unknown scale.
void tryScan(Tissue& tissue, const QString& path, std::optional<double> givenScale, Progress& progress)
{
    const LoadedImage loaded = readImage(path, progress);
    const std::optional<double> scale = givenScale ? givenScale : scaleIfResized(tissue, loaded);
    Section section = tissue.section;
    QStringList notes;
    addImage(section, notes, path, loaded, {}, scale);
    if (scale || notes.isEmpty()) {
        tissue.section = section;
        tissue.notes += notes;
    } else {
        tissue.notes << Tr::tr("%1 is not shown, because the spots do not fit on it. If it was resized, give the image "
                               "scale, or use File > Attach a scan and align it.")
                            .arg(QFileInfo(path).fileName());
    }
}

} // namespace

void adjustSections(Dataset& dataset, const OpenOptions& options, Progress& progress)
{
    if (!options.imagePath.isEmpty() && dataset.sections.size() != 1) {
        throw InputError(options.imagePath,
                         Tr::tr("An image needs the positions of the spots of one section. Give those as well."));
    }
    for (Section& section : dataset.sections) {
        if (dataset.samples() == nullptr)
            section.name = dataset.name;
        if (options.micronsPerPixel)
            section.umPerFullResPx = options.micronsPerPixel;
        if (!options.imagePath.isEmpty())
            addImage(section, dataset.notes, options.imagePath, readImage(options.imagePath, progress), {},
                     options.imageScale);
        else if (options.imageScale)
            section.imageScale = *options.imageScale;
    }
}

std::optional<Tissue> readTissue(const Source& source, const OpenOptions& options, Progress& progress)
{
    Tissue tissue;
    tissue.positionsPath = options.positionsPath.isEmpty() ? source.positionsPath : options.positionsPath;
    if (tissue.positionsPath.isEmpty())
        return std::nullopt;

    progress.beginStage(Tr::tr("Reading the positions"), 0.05);
    tissue.positions = readPositions(tissue.positionsPath, progress);
    std::erase_if(tissue.positions,
                  [&source](const Position& position) { return !position.id.endsWith(source.barcodeSuffix); });
    if (tissue.positions.empty())
        return std::nullopt;
    tissue.section.name = source.name;
    for (const Position& position : tissue.positions) {
        if (position.inTissue)
            tissue.section.fullResPx.push_back(position.fullResPx);
    }
    ScaleFactors factors = readScaleFactors(source.scaleFactorsPath);
    if (source.umPerUnit && options.positionsPath.isEmpty())
        factors.umPerPx = source.umPerUnit;
    measure(tissue, factors, options.micronsPerPixel);

    for (const QString& path : {options.imagePath, source.hiresImagePath, source.lowresImagePath}) {
        if (!path.isEmpty()) {
            progress.beginStage(Tr::tr("Reading the image"), 0.3);
            const LoadedImage loaded = readImage(path, progress);
            addImage(tissue.section, tissue.notes, path, loaded, factors,
                     options.imageScale ? options.imageScale : scaleIfResized(tissue, loaded));
            return tissue;
        }
    }
    if (!source.scanPath.isEmpty()) {
        progress.beginStage(Tr::tr("Reading the image"), 0.3);
        tryScan(tissue, source.scanPath, options.imageScale, progress);
    } else if (source.umPerUnit) {
        addScanOfCells(source, tissue.section, tissue.notes, progress);
    } else if (!source.positionsPath.isEmpty()) {
        tissue.notes << Tr::tr(
            "The folder has no tissue image, so the spots are shown alone. To add one, use File > Attach a scan.");
    }
    return tissue;
}

} // namespace tissuary
