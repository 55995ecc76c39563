#include "core/slides/Ome.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>

namespace tissuary {
namespace {

constexpr int largestCount = 100'000;
constexpr std::int64_t mostChannels = 128;

int numberOf(const QXmlStreamAttributes& attributes, const QString& name, int least)
{
    return std::clamp(attributes.value(name).toInt(), least, largestCount);
}

std::optional<double> umPerPxOf(const QXmlStreamAttributes& pixels)
{
    static const QHash<QString, double> umPerUnit{{"", 1},
                                                  {QStringLiteral("\u00b5m"), 1},
                                                  {QStringLiteral("\u03bcm"), 1},
                                                  {"um", 1},
                                                  {"nm", 1e-3},
                                                  {"mm", 1e3},
                                                  {"cm", 1e4},
                                                  {"m", 1e6}};
    const double um =
        pixels.value("PhysicalSizeX").toDouble() * umPerUnit.value(pixels.value("PhysicalSizeXUnit").toString());
    // Converters pass on 300 dpi and coarser defaults as if they were measured.
    return um > 1e-5 && um < 80 ? std::optional(um) : std::nullopt;
}

/// The parts of an Image element that say where its planes are.
struct Dimensions {
    QString name;
    QXmlStreamAttributes pixels{};
    std::vector<std::uint32_t> colours{};
    QStringList names{};
    int samples = 1;
    std::vector<QXmlStreamAttributes> runs{}; ///< TiffData elements.

    std::int64_t size(QChar axis) const
    {
        return std::max(1, numberOf(pixels, QString("Size") + axis, 1) / (axis == 'C' ? samples : 1));
    }

    std::int64_t planeCount() const { return size('C') * size('Z') * size('T'); }

    std::int64_t stride(QChar axis) const
    {
        const QStringView order = pixels.value("DimensionOrder");
        std::int64_t planes = 1;
        for (const QChar other : {u'C', u'Z', u'T'})
            planes *= order.indexOf(other) < order.indexOf(axis) ? size(other) : 1;
        return planes;
    }

    /// With the name of its file.
    std::optional<std::pair<std::int64_t, QString>> pageOf(std::int64_t plane, std::int64_t firstPage) const
    {
        for (const QXmlStreamAttributes& run : runs) {
            std::int64_t along = plane;
            for (const QChar axis : {u'C', u'Z', u'T'})
                along -= numberOf(run, QString("First") + axis, 0) * stride(axis);
            const bool isCounted = run.hasAttribute("IFD") || run.hasAttribute("PlaneCount");
            if (along >= 0 && (!isCounted || along < numberOf(run, "PlaneCount", 1)))
                return std::pair(numberOf(run, "IFD", 0) + along, run.value("FileName").toString());
        }
        return runs.empty() ? std::optional(std::pair(firstPage + plane, QString())) : std::nullopt;
    }

    OmeImage image(std::int64_t firstPage) const
    {
        OmeImage image{name, umPerPxOf(pixels), {}};
        for (std::int64_t c = 0; c < std::min(size('C'), mostChannels); ++c) {
            if (const auto page = pageOf(c * stride('C'), firstPage))
                image.planes.push_back(
                    {page->first, c < std::ssize(colours) ? colours[c] : 0, names.value(c), page->second});
        }
        return image;
    }
};

} // namespace

std::vector<OmeImage> readOme(const QString& xml)
{
    QXmlStreamReader reader(xml);
    if (!reader.readNextStartElement() || reader.name() != u"OME")
        return {};
    const QString file = reader.attributes().value("UUID").toString();
    std::vector<Dimensions> layouts;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        if (reader.name() == u"Image")
            layouts.push_back({attributes.value("Name").toString()});
        if (layouts.empty())
            continue;
        Dimensions& layout = layouts.back();
        if (reader.name() == u"Pixels") {
            layout.pixels = attributes;
        } else if (reader.name() == u"Channel") {
            // RGBA in a signed number. White is the schema's default.
            const std::uint32_t colour = static_cast<std::uint32_t>(attributes.value("Color").toLongLong()) >> 8U;
            layout.colours.push_back(colour == 0xffffff ? 0 : colour);
            layout.names << attributes.value("Name").toString();
            layout.samples = numberOf(attributes, "SamplesPerPixel", 1);
        } else if (reader.name() == u"TiffData") {
            layout.runs.push_back(attributes);
        } else if (reader.name() == u"UUID" && !file.isEmpty() && !layout.runs.empty() &&
                   reader.readElementText().trimmed() != file) {
            layout.runs.back().append(
                "FileName", u'/' + attributes.value("FileName").toString().section(QRegularExpression(R"([/\\])"), -1));
        }
    }
    std::vector<OmeImage> images;
    std::int64_t firstPage = 0;
    for (const Dimensions& layout : layouts) {
        images.push_back(layout.image(firstPage));
        firstPage += std::min<std::int64_t>(layout.planeCount(), largestCount);
    }
    return images;
}

} // namespace tissuary
