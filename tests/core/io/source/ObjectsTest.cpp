#include "core/data/tissue/Outlines.h"
#include "core/io/Open.h"
#include "core/io/arrays/ZarrStore.h"
#include "core/io/tissue/CellShapes.h"
#include "core/io/tissue/Molecules.h"
#include "core/numerics/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QJsonDocument>
#include <QLineF>
#include <QtEndian>

#include <numeric>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

DatasetPtr opened(const QString& path, const QString& layer = {})
{
    Progress progress;
    return openDataset({.path = path, .layer = layer}, progress);
}

QString objectCalled(const QString& name)
{
    return QString(TISSUARY_R_OBJECTS) + u'/' + name;
}

double totalOf(const Dataset& data)
{
    return std::reduce(data.matrix->totals().begin(), data.matrix->totals().end());
}

/// An array `a` of version 2 whose values count up, row by row.
void writeNumbered(const Scratch& scratch, QSize shape, QSize chunk, bool byColumn, const QString& compressor)
{
    scratch.write("a/.zarray",
                  QString(R"({"shape":[%1,%2],"chunks":[%3,%4],"dtype":">i2","order":"%5","compressor":%6})")
                      .arg(shape.height())
                      .arg(shape.width())
                      .arg(chunk.height())
                      .arg(chunk.width())
                      .arg(byColumn ? u"F"_s : u"C"_s)
                      .arg(compressor)
                      .toUtf8());
    for (int top = 0; top < shape.height(); top += chunk.height()) {
        for (int left = 0; left < shape.width(); left += chunk.width()) {
            QByteArray bytes;
            for (int at = 0; at < chunk.width() * chunk.height(); ++at) {
                const QPoint place = byColumn ? QPoint(at / chunk.height(), at % chunk.height())
                                              : QPoint(at % chunk.width(), at / chunk.width());
                bytes.append('\0').append(static_cast<char>(((top + place.y()) * shape.width()) + left + place.x()));
            }
            scratch.write(QString("a/%1.%2").arg(top / chunk.height()).arg(left / chunk.width()), bytes);
        }
    }
}

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void realFilesGiveTheirSizesAndTotals_data()
    {
        QTest::addColumn<QString>("layer");
        QTest::addColumn<QList<double>>("facts");
        const auto row = [](const char* path, const QList<double>& facts, const QString& layer = {}) {
            QTest::newRow(path) << layer << facts;
        };
        // Cells, genes, the total, and the cells with a position.
        row("rds/pbmc_small_v4.rda", {80, 230, 19633, 0});
        row("rds/seu_vis_toy.rds", {12, 5, 2951, 12});
        row("rds/seu_vis_toy_multi.rds", {25, 5, 5713, 25});
        row("rds/simple_sce.rds", {100, 100, 934012, 0});
        row("rds/made_visium_v5.rds", {2695, 100, 132231, 2695});
        row("rds/made_visium_assay3_visiumv1.rds", {2695, 100, 132231, 2695});
        row("rds/made_pbmc_v5_split.rds", {80, 230, 19633, 0});
        row("zarr/anndata_v0.7.8.zarr.zip", {30, 20, 302, 0}, "X");
        row("zarr/mudata_v0.4.1.zarr.zip", {100, 20, 199900, 0});
        row("zarr/spatialdata_blobs.zarr.zip", {10, 3, 315, 10});
        row("zarr/spatialdata_blobs_v3.zarr.zip", {10, 3, 315, 10});
        row("zarr/made_anndata_0.13_v3.zarr.zip", {2695, 100, 132231, 0});
        row("zarr/made_spatialdata_0.7.3_xenium.zarr.zip", {526, 27, 45726, 526});
        row("h5mu/mudata_v0.1.2.h5mu", {100, 20, 199900, 0});
        row("h5mu/mudata_v0.4.1.h5mu", {100, 30, 4801500, 0}, "mod2");
        row("cosmx", {27, 950, 58588, 27});
        row("merscope", {1058, 49, 73142, 1058});
        row("protein", {3029, 48, 454912801, 3029});
        row("xenium_outlines", {526, 27, 45726, 526});
        row("codex_spleen/BALBc-1.csv.gz", {82382, 0, 0, 82382});
    }

    void realFilesGiveTheirSizesAndTotals()
    {
        REQUIRE_TEST_DATA();
        QFETCH(const QString, layer);
        QFETCH(const QList<double>, facts);
        const DatasetPtr data = opened(dataPath(QString::fromUtf8(QTest::currentDataTag())), layer);
        QCOMPARE(QList<double>({1.0 * data->observationCount(), 1.0 * data->features.size(), std::round(totalOf(*data)),
                                1.0 * data->positionCount()}),
                 facts);
    }

    void spotsOfSeuratLieWhereSpaceRangerPutThem()
    {
        REQUIRE_TEST_DATA();
        for (const QString& name : QStringList{"rds/made_visium_v5.rds", "rds/made_visium_assay3_visiumv1.rds"}) {
            const DatasetPtr data = opened(dataPath(name));
            const Section& section = data->sections.at(0);
            QCOMPARE(section.fullResPx.at(data->ids.indexOf("AAACAAGTATCTCCCA-1")), QPointF(8501, 7475));
            QVERIFY(std::abs((section.pitchFullResPx * section.umPerFullResPx.value_or(0)) - 100) < 1);
            QVERIFY(section.image && 8501 * section.imageScale < section.image->width);
        }
    }

    void splitLayersGiveEachCellItsOwnCounts()
    {
        REQUIRE_TEST_DATA();
        const DatasetPtr whole = opened(dataPath("rds/pbmc_small_v4.rda"));
        const DatasetPtr split = opened(dataPath("rds/made_pbmc_v5_split.rds"));
        QCOMPARE(split->ids, whole->ids);
        for (int gene = 0; gene < whole->features.size(); ++gene)
            QCOMPARE(split->matrix->featureValues(gene), whole->matrix->featureValues(gene));
    }

    void outlinesAndTranscriptsLieOnTheirCells_data()
    {
        QTest::addColumn<int>("transcripts");
        QTest::newRow("cosmx") << 4188;
        QTest::newRow("merscope") << 11135;
        QTest::newRow("xenium_outlines") << 4000;
        QTest::newRow("zarr/made_spatialdata_0.7.3_xenium.zarr.zip") << 4000;
    }

    void outlinesAndTranscriptsLieOnTheirCells()
    {
        REQUIRE_TEST_DATA();
        QFETCH(const int, transcripts);
        const DatasetPtr data = opened(dataPath(QString::fromUtf8(QTest::currentDataTag())));
        const Section& section = data->sections.at(0);
        QVERIFY(data->kind() == DataKind::CellsInTissue && section.outlines);
        for (int cell = 0; cell < section.outlines->size(); ++cell)
            QVERIFY(QLineF(centreOf(*section.outlines, cell).value_or(QPointF()), section.fullResPx[cell]).length() *
                        section.umPerFullResPx.value_or(NAN) <
                    8);
        Progress progress;
        std::size_t count = 0;
        const std::shared_ptr<const Molecules> molecules = moleculesOf(section, progress);
        for (const auto& [gene, places] : *molecules)
            count += places.size() / 2;
        QVERIFY2(std::cmp_greater_equal(count, transcripts) && count < 1.4 * transcripts,
                 qPrintable(QString::number(count)));
    }

    void anObjectKeepsItsLabelsAndRunsNoCode()
    {
        const DatasetPtr data = opened(objectCalled("valid_seurat"));
        QCOMPARE(data->matrix->featureValues(2), std::vector<float>({2, 4, 0, 7}));
        QCOMPARE(data->annotations.column("type").categories, QStringList({"T", "B"}));
        QCOMPARE(data->annotations.column("type").codes.items(), std::vector({0, 1, -1, 0}));
        QCOMPARE(data->annotations.column("number").text(3), "4");
        QCOMPARE(data->embeddings.at(0).table.columns[1].numbers.items(), std::vector({2.5, 3.0, 3.5, 4.0}));
    }

    void objectsThatCannotServeSayWhy()
    {
        VERIFY_REFUSED(opened(objectCalled("no_counts")), "--layer: RNA/data");
        QCOMPARE(totalOf(*opened(objectCalled("no_counts"), "RNA/data")), 28.0);
        VERIFY_REFUSED(opened(objectCalled("on_disk")), "BPCells");
        const Scratch scratch;
        QFile file(objectCalled("valid_seurat"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll();
        for (qsizetype size = 5; size < whole.size(); size += 97)
            VERIFY_REFUSED(opened(scratch.write("cut.rds", whole.left(size))), "cut off");
        const QByteArray listOfOne("\0\0\0\x13\0\0\0\1", 8);
        VERIFY_REFUSED(opened(scratch.write("deep.rds", QByteArray("X\n\0\0\0\2\0\0\0\0\0\0\0\0", 14) +
                                                            listOfOne.repeated(100000))),
                       "nested");
    }

    void anyChunksOfAnArrayGiveItsRows()
    {
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            const Scratch scratch;
            const QSize shape(1 + random.below(9), 1 + random.below(9));
            const QSize chunk(1 + random.below(5), 1 + random.below(5));
            writeNumbered(scratch, shape, chunk, round % 2 == 0, "null");
            const int first = random.below(shape.height());
            std::vector<double> found(static_cast<std::size_t>(shape.height() - first) * shape.width());
            ZarrStore(scratch.path()).array("a").readRows(first, shape.height() - first, found.data());
            std::vector<double> expected(found.size());
            std::iota(expected.begin(), expected.end(), first * shape.width());
            QCOMPARE(found, expected);
        }
        const Scratch scratch;
        writeNumbered(scratch, {2, 2}, {2, 2}, false, R"({"id":"pcodec"})");
        VERIFY_REFUSED(ZarrStore(scratch.path()).array("a").numbers<double>(), "codec \"pcodec\"");
        writeNumbered(scratch, {2, 2}, {2, 2}, false, R"({"id":"zstd"})");
        VERIFY_REFUSED(ZarrStore(scratch.path()).array("a").numbers<double>(), "cut off or damaged");
    }

    void tablesOfProteinsAndOfTypesAreCellsInTissue()
    {
        const Scratch scratch;
        const QByteArray rows = "a,1,2,10.5,3.25,7\na,30,41,0.5,9.75,8\na,55,9,1.5,2,9\nb,2,3,4,5,6\nb,50,40,1,1,6\n";
        for (const QByteArray& header : QByteArrayList{
                 "Image,Centroid X \u00b5m,Centroid Y \u00b5m,CD8: Cell: Mean,CD20: Cell: Mean,CD8: Cell: Max\n",
                 "region:region,x:x,y:y,cyc001_ch002:CD8,cyc002_ch002:CD20,size:size\n"}) {
            const DatasetPtr data = opened(scratch.write("cells.csv", header + rows));
            QCOMPARE(data->features.symbols(), QStringList({"CD8", "CD20"}));
            QVERIFY(data->scale == ValueScale::Intensities && data->kind() == DataKind::CellsInTissue);
            QCOMPARE(data->sections.size(), 2U);
            QCOMPARE(data->sections[0].fullResPx[1], QPointF(30, 41));
            QCOMPARE(data->sections[0].umPerFullResPx.has_value(), header.startsWith("Image"));
        }
        const DatasetPtr types = opened(
            scratch.write("types.csv", "My cells\n\nX;Y;Cell type\n1,5;2;T cell\n8;9,25;t cell\n\n4;4;B cell\n"));
        QCOMPARE(types->annotations.column("Cell type").categories, QStringList({"B cell", "T cell"}));
        QCOMPARE(types->sections.at(0).fullResPx[1], QPointF(8, 9.25));
    }
};

TISSUARY_TEST(ObjectsTest)
#include "ObjectsTest.moc"
