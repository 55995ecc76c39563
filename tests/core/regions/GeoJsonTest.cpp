#include "core/regions/GeoJson.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

const QByteArray framed =
    "{'type':'Polygon','coordinates':[[[0,0],[10,0],[10,10],[0,10],[0,0]],[[1,1],[3,1],[3,3],[1,3]]]}";

RegionFile readBytes(const QByteArray& bytes)
{
    const Scratch scratch;
    Progress progress;
    return readGeoJson(scratch.write("regions.json", bytes), progress);
}

/// Single quotes stand for double ones.
RegionFile read(QByteArray text)
{
    return readBytes(text.replace('\'', '"'));
}

QByteArray feature(const QByteArray& properties)
{
    return "{'type':'Feature','geometry':" + framed + ",'properties':" + properties + '}';
}

Shape square(double from, double to)
{
    return Shape::ofOutline({{from, from}, {to, from}, {to, to}, {from, to}});
}

} // namespace

class GeoJsonTest : public QObject {
    Q_OBJECT

private slots:
    void everyWrappingGivesTheSameShape()
    {
        const Scratch scratch;
        for (QByteArray text :
             QByteArrayList{framed, feature("null"), "\xef\xbb\xbf\r\n[" + feature("{}") + ']',
                            "{'features':[" + feature("{}") + "],'type':'FeatureCollection'}",
                            "{'type':'GeometryCollection','geometries':[" + framed + ',' + framed + "]}"}) {
            const RegionFile file = read(text);
            QVERIFY(file.regions.size() == 1 && file.notes.isEmpty());
            QCOMPARE(file.regions[0].shape.area(), 96.0);
            QVERIFY(isGeoJson(scratch.write("a.txt", text.replace('\'', '"'))));
        }
        QVERIFY(!isGeoJson(scratch.write("a.geojson", "{\"tissue_hires_scalef\": 0.1}")) && !isGeoJson(scratch.path()));
    }

    void oldAndNewPropertiesAreRead()
    {
        const RegionFile file = read(
            '[' + feature("{'classification':{'name':'Tumor','colorRGB':-3670016},'isLocked':true,'name':'NaN'}") +
            ',' +
            feature("{'classification':{'names':['A','B'],'color':[1,2,3]},'color':[0,0,0],'measurements':{'a':NaN}}") +
            ']');
        QCOMPARE(file.classColours, (QMap<QString, std::uint32_t>{{"Tumor", 0xffc80000}, {"A: B", 0xff010203}}));
        QVERIFY(file.regions[0].locked && file.regions[0].name == "NaN" && file.regions[0].colour == 0);
        QVERIFY(!file.regions[1].locked && file.regions[1].className == "A: B" && file.regions[1].colour == 0xff000000);
        QCOMPARE(file.notes.filter("measurements").size(), 1);
    }

    void changesAreNoted()
    {
        const RegionFile file = read("[{'type':'Polygon','coordinates':[[[0,0],[4,2],[4,0],[0,2]]]},"
                                     "{'type':'MultiPoint','coordinates':[[0,0],[50,0]]},"
                                     "{'type':'LineString','coordinates':[[0,0],[100,0]]},"
                                     "{'type':'Polygon','coordinates':[]},{'type':'Feature','geometry':null}]");
        QCOMPARE(file.regions.size(), 3);
        QCOMPARE(file.regions[0].shape.area(), 4.0);
        QCOMPARE(qRound(file.regions[1].shape.area()), 157);
        QCOMPARE(qRound(file.regions[2].shape.area()), 1078);
        for (const char* text : {"enclose: 1", "discs 10 pixels wide: 1", "strokes 10 pixels wide: 1", "no area: 2"})
            QVERIFY2(file.notes.join(' ').contains(QLatin1String(text)), text);
    }

    void writtenFilesNestHolesAndReadBack()
    {
        const Region region{
            square(0.125, 100.001).subtracted(square(10, 90)).united(square(20, 80)).subtracted(square(30, 40)),
            "<b>Tumour</b>",
            "a \"name\"",
            u"50 \u00b5m\nNaN"_s,
            0xff102030,
            true};
        const QByteArray bytes = toGeoJson({{region}, {{region.className, 0xff405060}}});
        const QJsonArray polygons = QJsonDocument::fromJson(bytes)["features"][0]["geometry"]["coordinates"].toArray();
        QCOMPARE(polygons.size(), 2);
        for (const auto& polygon : polygons) {
            const QJsonArray rings = polygon.toArray();
            QVERIFY(rings.size() == 2 && rings[0].toArray().first() == rings[0].toArray().last());
        }
        const RegionFile file = readBytes(bytes);
        const Region& back = file.regions.at(0);
        QVERIFY(file.notes.isEmpty() && file.classColours[region.className] == 0xff405060);
        QCOMPARE(back.shape.area(), region.shape.area());
        QVERIFY(back.name == region.name && back.note == region.note && back.colour == region.colour && back.locked);
    }

    void faultsAreNamed()
    {
        VERIFY_REFUSED(read(framed.left(40)), "cut off");
        VERIFY_REFUSED(read("{'a':1}"), "no geometry");
        VERIFY_REFUSED(read('[' + framed + ",{'type':'Point','coordinates':[1e30,0]}]"), "Object 2");
        VERIFY_REFUSED(read("{'type':'Polygon','coordinates':[[1,2],[3,4]]}"), "nested");
        QRandomGenerator random(1);
        QByteArray tangle = "{'type':'Polygon','coordinates':[[[0,0]";
        for (int i = 0; i < 20'000; ++i)
            tangle +=
                ",[" + QByteArray::number(random.bounded(9999)) + ',' + QByteArray::number(random.bounded(9999)) + ']';
        VERIFY_REFUSED(read(tangle + "]]}"), "tangled");
    }

    void realFilesAreReadWhole()
    {
        REQUIRE_TEST_DATA();
        const QMap<QString, std::size_t> counts{
            {"qupath_tumor", 1}, {"qupath_polygons_points", 9}, {"qupath_multipolygon", 154}, {"bare_geometry", 1}};
        for (const auto& [name, count] : counts.asKeyValueRange()) {
            Progress progress;
            const RegionFile file = readGeoJson(dataPath("annotations/" + name + ".geojson"), progress);
            const RegionFile back = readBytes(toGeoJson(file));
            QVERIFY(file.regions.size() == count && back.regions.size() == count && back.notes.isEmpty());
            for (std::size_t i = 0; i < count; ++i)
                QVERIFY(std::abs(back.regions[i].shape.area() - file.regions[i].shape.area()) < 1e-3);
        }
    }
};

TISSUARY_TEST(GeoJsonTest)
#include "GeoJsonTest.moc"
