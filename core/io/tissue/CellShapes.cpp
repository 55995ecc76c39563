#include "core/io/tissue/CellShapes.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Batches.h"

#include <QHash>
#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

void require(bool condition, const QString& path)
{
    if (!condition)
        throw InputError(
            path, Tr::tr("The outlines are cut off or damaged. Copy the file again, or remove it from the folder."));
}

void addCorner(std::vector<float>& corners, double x, double y, const QString& path)
{
    require(std::abs(x) + std::abs(y) < 1e9, path);
    corners.insert(corners.end(), {static_cast<float>(x), static_cast<float>(y)});
}

void beginRing(std::vector<float>& corners)
{
    if (!corners.empty())
        corners.insert(corners.end(), {NAN, NAN});
}

/// Well-known binary: a point, a polygon or several, without their holes.
class Wkb {
public:
    Wkb(QByteArray bytes, QString path) : m_bytes(std::move(bytes)), m_path(std::move(path)) {}

    void read(std::vector<float>& corners, bool outermost = true)
    {
        m_little = take<quint8>() == 1;
        const auto code = take<quint32>();
        const unsigned kind = (code & 0xffff) % 1000;
        m_hasDepth = (code & 0xffff) / 1000 == 1 || (code >> 31) != 0;
        require(kind == 1 || kind == 3 || (kind == 6 && outermost), m_path);
        if (kind == 1) {
            readPoint(corners);
            return;
        }
        std::vector<float> hole;
        for (quint32 part = 0, count = take<quint32>(); part < count; ++part) {
            if (kind == 6) {
                read(corners, false);
                continue;
            }
            beginRing(part == 0 ? corners : hole);
            for (auto left = take<quint32>(); left > 0; --left)
                readPoint(part == 0 ? corners : hole);
        }
    }

private:
    template <typename T>
    T take()
    {
        require(m_at + static_cast<qsizetype>(sizeof(T)) <= m_bytes.size(), m_path);
        const char* from = m_bytes.constData() + std::exchange(m_at, m_at + sizeof(T));
        return m_little ? qFromLittleEndian<T>(from) : qFromBigEndian<T>(from);
    }

    void readPoint(std::vector<float>& corners)
    {
        const auto x = take<double>();
        addCorner(corners, x, take<double>(), m_path);
        if (m_hasDepth)
            take<double>();
    }

    QByteArray m_bytes;
    QString m_path;
    qsizetype m_at = 0;
    bool m_little = true;
    bool m_hasDepth = false;
};

/// MERSCOPE has a row for each depth, of which the first serves.
CellShapes readGeometries(Batches& table, int geometry, const QString& path)
{
    const int id = table.keys({"entityid", "indexlevel0", "cellid", "instanceid", "locationid", "spotid", "index"});
    CellShapes shapes;
    table.read([&](const Table& batch) {
        for (int row = 0; row < batch.rowCount(); ++row) {
            const QString name = id >= 0 ? batch.columns[id].text(row) : QString::number(shapes.ids.size());
            if (!shapes.ids.isEmpty() && shapes.ids.back() == name)
                continue;
            std::vector<float> corners;
            if (const QString bytes = batch.columns[geometry].text(row); !bytes.isEmpty())
                Wkb(bytes.toLatin1(), path).read(corners);
            shapes.ids << name;
            shapes.outlines.add(corners);
        }
    });
    return shapes;
}

CellShapes readCorners(Batches& table, const QString& path)
{
    const int id = table.keys({"cellid"});
    const int field = table.keys({"fov"});
    const int part = table.numbers({"labelid"});
    const int x = table.numbers({"vertexx", "xglobalpx"});
    const int y = table.numbers({"vertexy", "yglobalpx"});
    require(std::min({id, x, y}) >= 0, path);
    CellShapes shapes;
    std::vector<float> corners;
    double lastPart = 0;
    const auto begin = [&](const QString& name) {
        if (!shapes.ids.isEmpty() && shapes.ids.back() == name)
            return;
        if (!shapes.ids.isEmpty())
            shapes.outlines.add(corners);
        corners.clear();
        shapes.ids << name;
    };
    table.read([&](const Table& batch) {
        const Column& ids = batch.columns[id];
        const Column& fields = batch.columns[field >= 0 ? field : id];
        for (int row = 0; row < batch.rowCount(); ++row) {
            if (row == 0 || ids.codes[row] != ids.codes[row - 1] || fields.codes[row] != fields.codes[row - 1])
                begin(field >= 0 ? idInField(ids.text(row), fields.text(row)) : ids.text(row));
            // A cell may have several nuclei.
            if (const double own = part >= 0 ? batch.columns[part].numbers[row] : 0;
                std::exchange(lastPart, own) != own)
                beginRing(corners);
            addCorner(corners, batch.columns[x].numbers[row], batch.columns[y].numbers[row], path);
        }
    });
    if (!shapes.ids.isEmpty())
        shapes.outlines.add(corners);
    return shapes;
}

/// The first ring of a feature, and its id as the matrix spells it.
void addFeature(std::string_view feature, CellShapes& shapes, const QString& path)
{
    const auto numberFrom = [&](std::size_t& at) {
        double number = 0;
        at = feature.find_first_of("-0123456789", at);
        require(at < feature.size(), path);
        at = std::from_chars(feature.data() + at, feature.data() + feature.size(), number).ptr - feature.data() + 1;
        return number;
    };
    std::size_t at = feature.find("\"cell_id\"");
    shapes.ids << u"cellid_%1-1"_s.arg(numberFrom(at), 9, 'f', 0, u'0');
    std::vector<float> corners;
    at = feature.find("\"coordinates\"");
    for (bool more = true; more; more = at < feature.size() && feature[at] == ',') {
        const double x = numberFrom(at);
        addCorner(corners, x, numberFrom(at), path);
        at = feature.find(']', at - 1);
        at = at < feature.size() ? feature.find_first_of(",]", at + 1) : at;
    }
    shapes.outlines.add(corners);
}

/// A section has too many for a parser that holds the whole file.
CellShapes readFeatures(const QString& path, Progress& progress)
{
    CellShapes shapes;
    ByteReader file(path);
    std::string feature;
    int braces = 0;
    int brackets = 0;
    for (QByteArray block = file.read(1 << 20); !block.isEmpty(); block = file.read(1 << 20)) {
        progress.advance(file.fraction());
        for (const char letter : std::as_const(block)) {
            braces += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
            brackets += static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
            if (braces > 1 && brackets > 0)
                feature += letter;
            else if (!feature.empty())
                addFeature(std::exchange(feature, {}), shapes, path);
        }
        require(feature.size() < 1 << 24, path);
    }
    require(braces == 0 && brackets == 0 && !shapes.ids.isEmpty(), path);
    return shapes;
}

} // namespace

CellShapes readCellShapes(const QString& path, Progress& progress)
{
    if (isNamed(path, R"(.*\.geojson(\.gz)?)"))
        return readFeatures(path, progress);
    Batches table(path, progress);
    const int geometry = table.keys({"geometry"});
    return geometry >= 0 ? readGeometries(table, geometry, path) : readCorners(table, path);
}

std::optional<QPointF> centreOf(const Outlines& outlines, int shape)
{
    const Outlines::Rings rings = outlines.rings(shape);
    if (rings.empty() || rings.front().empty())
        return std::nullopt;
    const std::vector<QPointF>& ring = rings.front();
    double area = 0;
    QPointF moment;
    for (std::size_t at = 2; at < ring.size(); ++at) {
        const QPointF from = ring[at - 1] - ring.front();
        const QPointF to = ring[at] - ring.front();
        const double part = (from.x() * to.y()) - (from.y() * to.x());
        area += part;
        moment += part * (from + to) / 3;
    }
    return ring.front() + (std::abs(area) > 1e-9 ? moment / area : QPointF());
}

std::shared_ptr<const Outlines> placedOutlines(const Outlines& outlines, const std::vector<int>& shapes,
                                               const Affine& map)
{
    auto placed = std::make_shared<Outlines>();
    bool any = false;
    std::vector<float> corners;
    for (const int shape : shapes) {
        const std::span<const float> own = shape < 0 ? std::span<const float>() : outlines.corners(shape);
        corners.resize(own.size() >= 6 ? own.size() : 0);
        for (std::size_t at = 0; at < corners.size(); at += 2) {
            const QPointF corner = map.map({own[at], own[at + 1]});
            corners[at] = static_cast<float>(corner.x());
            corners[at + 1] = static_cast<float>(corner.y());
        }
        placed->add(corners);
        any = any || !corners.empty();
    }
    return any ? placed : nullptr;
}

} // namespace tissuary
