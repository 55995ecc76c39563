#include "core/regions/GeoJson.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/regions/GeoJsonGeometry.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace tissuary {
namespace {

using namespace Qt::StringLiterals;

constexpr int largestFileMb = 50;
constexpr std::size_t mostRegions = 20'000;
constexpr std::uint32_t opaque = 0xff000000;
/// Where QuPath keeps an annotation's description among its metadata.
constexpr auto descriptionKey = "ANNOTATION_DESCRIPTION"_L1;

QJsonValue either(const QJsonObject& object, QLatin1StringView key, QLatin1StringView otherKey)
{
    return object[object.contains(key) ? key : otherKey];
}

/// From [red, green, blue] or from Java's packed number. 0 if there is none.
std::uint32_t colourOf(const QJsonObject& owner)
{
    const QJsonValue value = either(owner, "color"_L1, "colorRGB"_L1);
    if (value.isDouble())
        return opaque | static_cast<std::uint32_t>(value.toInteger());
    if (value.toArray().size() < 3)
        return 0;
    std::uint32_t colour = 0;
    for (int channel = 0; channel < 3; ++channel)
        colour = (colour << 8U) | static_cast<std::uint32_t>(std::clamp(value[channel].toInt(), 0, 255));
    return opaque | colour;
}

QJsonArray toJson(std::uint32_t colour)
{
    const auto channel = [&](unsigned shift) { return static_cast<int>((colour >> shift) & 0xffU); };
    return {channel(16), channel(8), channel(0)};
}

QString classNameOf(const QJsonValue& classification)
{
    const QJsonValue name =
        classification.isObject() ? either(classification.toObject(), "name"_L1, "names"_L1) : classification;
    return name.toVariant().toStringList().join(": ");
}

class FeatureReader {
public:
    void add(const QJsonObject& feature, const Progress& progress)
    {
        const bool isBare = feature.contains("coordinates"_L1) || feature.contains("geometries"_L1);
        if (!isBare && !feature.contains("geometry"_L1))
            throw InputError(Tr::tr("It has no geometry."));
        const Geometry geometry = readGeometry(isBare ? feature : feature["geometry"_L1].toObject(), progress);
        if (geometry.shape.isEmpty()) {
            ++m_empty;
            return;
        }
        m_mended += geometry.crossedItself ? 1 : 0;
        m_points += geometry.hadPoints ? 1 : 0;
        m_lines += geometry.hadLines ? 1 : 0;
        const QJsonObject properties = feature["properties"_L1].toObject();
        const bool hasMore = feature.contains("nucleusGeometry"_L1) || properties.contains("childObjects"_L1) ||
                             !properties["measurements"_L1].toObject().isEmpty() ||
                             !properties["measurements"_L1].toArray().isEmpty();
        m_withMore += hasMore ? 1 : 0;
        m_file.regions.push_back(regionOf(geometry.shape, properties));
    }

    RegionFile finished()
    {
        const auto note = [&](int count, const QString& text) {
            if (count > 0)
                m_file.notes << text.arg(count);
        };
        note(m_mended, Tr::tr("Outlines that crossed themselves, and now cover all that they enclose: %1."));
        note(m_points, Tr::tr("Annotations whose points became discs %1 pixels wide: %2.").arg(markWidthPx));
        note(m_lines, Tr::tr("Annotations whose lines became strokes %1 pixels wide: %2.").arg(markWidthPx));
        note(m_empty, Tr::tr("Shapes that were left out because they cover no area: %1."));
        note(m_withMore, Tr::tr("Annotations whose measurements, nuclei or nested objects were not read: %1."));
        if (m_file.regions.empty() && m_empty == 0)
            m_file.notes << Tr::tr("The file holds no annotations.");
        return m_file;
    }

private:
    Region regionOf(const Shape& shape, const QJsonObject& properties)
    {
        const QJsonValue classification = properties["classification"_L1];
        Region region{.shape = shape,
                      .className = classNameOf(classification),
                      .name = properties["name"_L1].toVariant().toString(),
                      .note =
                          properties["metadata"_L1][descriptionKey].toString(properties["description"_L1].toString()),
                      .colour = colourOf(properties),
                      .locked = properties["isLocked"_L1].toBool(),
                      .section = properties["metadata"_L1]["sample"_L1].toString()};
        const std::uint32_t classColour = colourOf(classification.toObject());
        if (!region.className.isEmpty() && classColour != 0 && !m_file.classColours.contains(region.className))
            m_file.classColours.insert(region.className, classColour);
        return region;
    }

    RegionFile m_file;
    int m_mended = 0;
    int m_points = 0;
    int m_lines = 0;
    int m_empty = 0;
    int m_withMore = 0;
};

QJsonArray readFeatures(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw InputError(path, Tr::tr("The file cannot be read. Check that it exists and that you may open it."));
    if (file.size() > qint64{largestFileMb} << 20) {
        throw InputError(
            path,
            Tr::tr("The file is larger than %1 MB. Export the annotations without the detections.").arg(largestFileMb));
    }
    // QuPath writes measurements that it could not take as NaN or Infinity, which JSON does not have.
    static const QRegularExpression notANumber(R"(("(?:[^"\\]++|\\.)*+"?)(*SKIP)(*FAIL)|NaN|-?Infinity)");
    QJsonParseError error;
    const QJsonDocument json =
        QJsonDocument::fromJson(QString::fromUtf8(file.readAll()).replace(notANumber, "null").toUtf8(), &error);
    if (json.isNull()) {
        throw InputError(path, Tr::tr("The file is cut off or is not GeoJSON (%1). Export the annotations again.")
                                   .arg(error.errorString()));
    }
    if (json.isArray())
        return json.array();
    return json["features"_L1].isArray() ? json["features"_L1].toArray() : QJsonArray{json.object()};
}

QJsonObject toFeature(const Region& region, const RegionFile& file)
{
    QJsonObject properties{{"objectType", "annotation"}, {"isLocked", region.locked}};
    if (!region.name.isEmpty())
        properties["name"_L1] = region.name;
    if (region.colour != 0)
        properties["color"_L1] = toJson(region.colour);
    QJsonObject metadata;
    if (!region.note.isEmpty())
        metadata[descriptionKey] = region.note;
    if (!region.section.isEmpty())
        metadata["sample"_L1] = region.section;
    if (!metadata.isEmpty())
        properties["metadata"_L1] = metadata;
    if (!region.className.isEmpty()) {
        QJsonObject classification{{"name", region.className}};
        if (file.classColours.contains(region.className))
            classification["color"_L1] = toJson(file.classColours[region.className]);
        properties["classification"_L1] = classification;
    }
    return {{"type", "Feature"}, {"geometry", toGeometry(region.shape)}, {"properties", properties}};
}

} // namespace

bool isGeoJson(const QString& path)
{
    static const QRegularExpression start(R"(^\x{feff}?\s*[\[{])");
    static const QRegularExpression mark(
        R"("type"\s*:\s*"(Feature|GeometryCollection|(Multi)?(Polygon|Point|LineString))|"coordinates"\s*:\s*\[)");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QString head = QString::fromUtf8(file.read(1 << 16));
    return head.contains(start) && head.contains(mark);
}

RegionFile readGeoJson(const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the annotations"), 1);
    const QJsonArray features = readFeatures(path);
    if (std::cmp_greater(features.size(), mostRegions)) {
        throw InputError(path, Tr::tr("The file holds more than %L1 objects. Export the annotations without the "
                                      "detections.")
                                   .arg(mostRegions));
    }
    FeatureReader reader;
    for (qsizetype i = 0; i < features.size(); ++i) {
        progress.advance(static_cast<double>(i) / static_cast<double>(features.size()));
        try {
            reader.add(features[i].toObject(), progress);
        } catch (const InputError& error) {
            throw InputError(path, Tr::tr("Object %1 cannot be read. %2 Mend or remove it, and export the annotations "
                                          "as GeoJSON again.")
                                       .arg(QString::number(i + 1), error.message()));
        }
    }
    return reader.finished();
}

QByteArray toGeoJson(const RegionFile& file)
{
    QJsonArray features;
    for (const Region& region : file.regions)
        features.append(toFeature(region, file));
    return QJsonDocument(QJsonObject{{"type", "FeatureCollection"}, {"features", features}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

} // namespace tissuary
