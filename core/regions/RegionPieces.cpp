#include "core/regions/RegionPieces.h"

#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/tissue/Outlines.h"
#include "core/regions/GeoJson.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <charconv>

namespace tissuary {
namespace {

void append(QByteArray& json, double number, int decimals)
{
    std::array<char, 48> digits{};
    json.append(digits.data(), std::to_chars(digits.begin(), digits.end(), std::abs(number) < 1e15 ? number : 0,
                                             std::chars_format::fixed, decimals)
                                       .ptr -
                                   digits.data());
}

QByteArray quoted(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// There may be millions, so Qt's documents are not used. It has one ring.
QByteArray detectionOf(std::span<const float> corners, const Table& table, int row)
{
    QByteArray json = R"({"type":"Feature","geometry":{"type":"Polygon","coordinates":[[)";
    for (std::size_t at = 0; !corners.empty() && at <= corners.size(); at += 2) {
        append(json += at > 0 ? ",[" : "[", corners[at % corners.size()], 1);
        append(json += ',', corners[(at + 1) % corners.size()], 1);
        json += ']';
    }
    json += R"(]]},"properties":{"objectType":"detection",)";
    if (const Column* classes = table.find("class"); classes != nullptr && !classes->text(row).isEmpty())
        json += R"("classification":{"name":)" + quoted(classes->text(row)) + "},";
    json += R"("measurements":{)";
    for (const Column& column : table.columns) {
        if (column.type == Column::Type::Number)
            append(json += (json.back() == '{' ? "\"" : ",\"") + column.name.toUtf8().toPercentEncoding() + "\":",
                   column.numbers[row], 3);
    }
    return json + "}}}";
}

} // namespace

Piece outlinesOf(const QString& name, const QString& title, const std::vector<Region>& regions)
{
    Outlines outlines;
    for (const Region& region : regions)
        outlines.add(region.shape.rings());
    return {.name = name,
            .title = title,
            .kind = Piece::Kind::Outlines,
            .table = {{columnOf("sample", regions, &Region::section), columnOf("class", regions, &Region::className),
                       columnOf("name", regions, &Region::name), columnOf("note", regions, &Region::note)}},
            .arrays = outlines.arrays()};
}

std::vector<Region> regionsIn(const Piece& outlines)
{
    const Outlines shapes = Outlines::of(outlines.arrays).value_or(Outlines());
    std::vector<Region> regions;
    for (int row = 0; row < std::min(shapes.size(), outlines.table.rowCount()); ++row) {
        const auto text = [&](const QString& name) {
            return outlines.table.has({name}) ? outlines.table.column(name).text(row) : QString();
        };
        regions.push_back({.shape = Shape::ofRings(shapes.rings(row)),
                           .className = text("class"),
                           .name = text("name"),
                           .note = text("note"),
                           .section = text("sample")});
    }
    return regions;
}

bool answersTo(const Region& region, const QString& name)
{
    return name.isEmpty() || region.className.compare(name, Qt::CaseInsensitive) == 0 || region.name == name;
}

void writeGeoJson(const Piece& outlines, const QString& path)
{
    QFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    const auto write = [&](const QByteArray& bytes) { written = written && file.write(bytes) == bytes.size(); };
    if (outlines.table.has({"name"})) {
        write(toGeoJson({.regions = regionsIn(outlines), .classColours = {}}));
    } else {
        const Outlines shapes = Outlines::of(outlines.arrays).value_or(Outlines());
        write(R"({"type":"FeatureCollection","features":[)");
        for (int row = 0; row < shapes.size(); ++row)
            write((row > 0 ? ",\n" : "\n") + detectionOf(shapes.corners(row), outlines.table, row));
        write("]}\n");
    }
    if (!written || !file.flush())
        throw InputError(path, Tr::tr("The file cannot be written. Check that the disk has room."));
}

} // namespace tissuary
