#include "tests/core/io/hdf5/Hdf5Fixtures.h"

#include <cmath>
#include <numbers>
#include <random>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

const Dense whole{{1, 0}, {0, 2}, {3, 4}};
const Dense logged{{0.5, 0}, {0, 1.5}, {2, 2.5}};
const Dense scaled{{-1, 0}, {0, 1}, {1, -1}};

void addNullable(AnnDataFile& made, const QString& path, const Hdf5Values& values,
                 const std::vector<std::uint8_t>& mask)
{
    made.file.write(path + "/values", values);
    made.file.write(path + "/mask", {.content = Hdf5Values::Flags{mask}, .shape = values.shape});
}

} // namespace

class AnnDataTest : public QObject {
    Q_OBJECT

private slots:
    void realFilesGiveScanpysMetrics_data()
    {
        REQUIRE_TEST_DATA();
        QTest::addColumn<QStringList>("cells");
        QFile table(dataPath("expected.tsv"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        for (const QString& line : QString::fromUtf8(table.readAll()).split(u'\n')) {
            const QStringList cells = line.split(u'\t');
            if (QStringList{"h5", "h5ad", "loom"}.contains(QFileInfo(cells[0]).suffix()))
                QTest::newRow(qPrintable(cells[0] + ' ' + cells[1])) << cells;
        }
    }

    void realFilesGiveScanpysMetrics()
    {
        QFETCH(const QStringList, cells);
        const QString& part = cells[1];
        const bool genesOnly = part == u"Gene Expression only";
        OpenOptions options{.path = dataPath(cells[0])};
        if (!genesOnly && part != u"all features")
            (cells[8] == u"read_10x_h5" ? options.genome : options.layer) = part;
        if (cells[6] == u"absent") {
            VERIFY_REFUSED(countsOf(options), "no expression values");
            return;
        }
        const Counts counts = countsOf(options);
        const auto isUsed = [&](int feature) {
            return !genesOnly || counts.featureTypes[feature] == u"Gene Expression";
        };
        std::int64_t nonZero = 0;
        double total = 0;
        SparseRow row;
        for (int i = 0; i < counts.matrix->observationCount(); ++i) {
            counts.matrix->readRow(i, row);
            for (std::size_t at = 0; at < row.values.size(); ++at) {
                nonZero += isUsed(row.features[at]) ? 1 : 0;
                total += isUsed(row.features[at]) ? row.values[at] : 0;
            }
        }
        QCOMPARE(counts.ids.size(), cells[2].toInt());
        QCOMPARE(genesOnly ? counts.featureTypes.count("Gene Expression") : counts.symbols.size(), cells[3].toInt());
        QCOMPARE(nonZero, cells[4].toLongLong());
        QVERIFY2(std::abs(total - cells[5].toDouble()) < 1e-3, qPrintable(QString::number(total, 'f', 4)));
        const QStringList kinds{"counts", "non_integer", "has_negative"};
        QCOMPARE(kinds[static_cast<int>(classifyValues(*counts.matrix))], cells[6]);
        if (!cells[7].isEmpty() && !genesOnly)
            QCOMPARE(QStringList(counts.symbols).removeDuplicates(), cells[7].toInt());
    }

    void everyGenerationGivesItsLabels()
    {
        REQUIRE_TEST_DATA();
        const Counts legacy = countsOf({.path = dataPath("h5ad/pbmc68k_reduced_legacy.h5ad")});
        const Column& labels = legacy.annotations.column("bulk_labels");
        QCOMPARE(labels.text(0), "CD14+ Monocyte");
        QCOMPARE(labels.colours.size(), 10U);
        QCOMPARE(legacy.embeddings.at(0).title, "UMAP");
        QCOMPARE(legacy.embeddings.at(1).table.columnCount(), 50);
        QCOMPARE(classifyValues(*legacy.matrix), ValueKind::Fractional);

        const Counts middle = countsOf({.path = dataPath("h5ad/anndata_0.7.0.h5ad")});
        QCOMPARE(middle.annotations.column("cat_ordered").categories.size(), 22);
        QVERIFY(middle.annotations.column("cat_ordered").ordered);
        QVERIFY(!middle.annotations.column("obs_cat").ordered);

        const Counts spatial = countsOf({.path = dataPath("h5ad/rewritten_spatial_lognorm_gzip.h5ad")});
        QCOMPARE(classifyValues(*spatial.matrix), ValueKind::Whole);
        QCOMPARE(spatial.sections.at(0).name, "CRC_16");
        QCOMPARE(spatial.sections[0].image->height, 600);
        QVERIFY(spatial.sections[0].umPerFullResPx);
        QVERIFY(!countsOf({.path = dataPath("h5ad/breast_visium_empty_images.h5")}).sections.at(0).image);
    }

    void rawCountsAreFoundWhereverTheyAre()
    {
        const Scratch scratch;
        for (const QString& place : QStringList{"layers/counts", "layers/UMI", "layers/zz", "raw/X"}) {
            const QString path = makeAnnData(scratch.path("a.h5ad"), [&](AnnDataFile& made) {
                made.addNames();
                made.addDense("X", scaled);
                made.addDense("layers/data", logged);
                made.addDense(place, whole);
                made.writer.writeFrame("raw/var", {"R1", "R2"}, {});
            });
            const Counts counts = countsOf({.path = path});
            QCOMPARE(denseOf(*counts.matrix), whole);
            QCOMPARE(counts.symbols[0], place == u"raw/X" ? "R1" : "G1");
            QVERIFY(counts.notes[0].contains("raw counts were read from " + QString(place).remove("/X")));
            const OpenChoice choice = treeChoices(path).at(0);
            QCOMPARE(choice.options.size(), 3U);
            QCOMPARE(choice.worthAsking, place == u"layers/zz");
            QCOMPARE(denseOf(*countsOf({.path = path, .layer = choice.options[0].value}).matrix), whole);
            QCOMPARE(denseOf(*countsOf({.path = path, .layer = place}).matrix), whole);
            QCOMPARE(denseOf(*countsOf({.path = path, .layer = "data"}).matrix), logged);
            QCOMPARE(denseOf(*countsOf({.path = path, .layer = "X"}).matrix), scaled);
            VERIFY_REFUSED(countsOf({.path = path, .layer = "other"}), "no layer \"other\". Choose one of: X, ");
        }
    }

    void denseRowsAndColumnsAgree()
    {
        std::mt19937 random(3);
        Dense values(900, std::vector<float>(500));
        QStringList names;
        for (std::vector<float>& row : values) {
            std::ranges::generate(row, [&] { return random() % 2 == 0 ? 0 : random() % (1 + (names.size() * 100)); });
            names << 'n' + QString::number(names.size());
        }
        std::vector<std::int64_t> offsets{0};
        std::vector<std::int64_t> cells;
        std::vector<double> entries;
        for (int gene = 0; gene < 500; ++gene) {
            for (int cell = 899; cell >= 0; --cell) {
                cells.push_back(cell);
                entries.push_back(values[cell][gene]);
            }
            offsets.push_back(std::ssize(cells));
        }
        const Scratch scratch;
        const QString path = makeAnnData(scratch.path("a.h5ad"), [&](AnnDataFile& made) {
            made.writer.writeFrame("obs", names, {});
            made.writer.writeFrame("var", names.first(500), {});
            made.addDense("X", values);
            made.writer.writeMatrix("layers/rows", *matrixOf(values), 1);
            made.addSparse("layers/columns", "csc_matrix", offsets, cells, entries);
        });
        for (const QString& layer : QStringList{"X", "rows", "columns"})
            QVERIFY(denseOf(*countsOf({.path = path, .layer = layer}).matrix) == values);
    }

    void nullableRowNamesAndColumnsAreRead()
    {
        const Scratch scratch;
        const Counts counts =
            countsOf({.path = makeAnnData(scratch.path("a.h5ad"), [](AnnDataFile& made) {
                          made.addDense("X", whole);
                          addNullable(made, "obs/cell", Hdf5Values::of(QStringList{"a", "b", "NA"}), {0, 0, 0});
                          addNullable(made, "obs/age", Hdf5Values::of(std::vector<std::int64_t>{7, 1, 9}), {0, 1, 0});
                          const std::vector<std::uint8_t> flags{1, 0, 0};
                          addNullable(made, "obs/kept", {.content = Hdf5Values::Flags{flags}, .shape = {3}}, {0, 0, 1});
                          made.file.createGroup("obs/novel");
                          made.file.writeAttribute("obs", "_index", Hdf5Values::ofText("cell"));
                          made.writer.writeFrame("var", {"ENSG00000000001", "ENSG00000000002"},
                                                 {Column::ofCategories("feature_name", {1, 0}, {"LYZ", "CD3E"})});
                      })});
        QCOMPARE(counts.ids, (QStringList{"a", "b", "NA"}));
        QCOMPARE(denseOf(*counts.matrix), whole);
        const auto cellsOf = [&](const QString& name) {
            const Column& column = counts.annotations.column(name);
            return QStringList{column.text(0), column.text(1), column.text(2)}.join(u',');
        };
        QCOMPARE(cellsOf("age"), "7,,9");
        QCOMPARE(cellsOf("kept"), "true,false,");
        QVERIFY(counts.notes.join(u' ').contains("left out: novel"));
        QCOMPARE(counts.symbols, (QStringList{"CD3E", "LYZ"}));
        QCOMPARE(counts.featureIds[1], "ENSG00000000002");
    }

    void stackedSectionsArePartedAndGlassIsLeftOut()
    {
        const Scratch scratch;
        QStringList ids;
        QStringList donors;
        Dense places;
        std::vector<double> marks;
        for (int spot = 0; spot < 20; ++spot) {
            ids << QString::number(spot);
            donors << (spot < 10 ? u"P1"_s : u"P2"_s);
            places.push_back({static_cast<float>(spot % 10), 1});
            marks.push_back(spot == 3 ? 0 : 1);
        }
        const QString path = makeAnnData(scratch.path("a.h5ad"), [&](AnnDataFile& made) {
            made.writer.writeFrame("obs", ids, {Column::ofTexts("who", donors), Column::ofNumbers("in_tissue", marks)});
            made.writer.writeFrame("var", {"0", "1"}, {Column::ofTexts("features", {"CD3E", "LYZ"})});
            made.addDense("X", places);
            made.addDense("obsm/spatial", places);
        });
        Progress progress;
        const DatasetPtr dataset = openDataset({.path = path}, progress);
        QCOMPARE(dataset->features.symbols(), (QStringList{"CD3E", "LYZ"}));
        QCOMPARE(dataset->sampleColumn, "who");
        QVERIFY(dataset->sections.at(0).observations.size() == 9 && dataset->sections.at(1).observations.size() == 10);
    }

    void librariesBecomeSections()
    {
        const Scratch scratch;
        const Counts counts = countsOf(
            {.path = makeAnnData(scratch.path("a.h5ad"), [](AnnDataFile& made) {
                 made.addNames({Column::ofTexts("slide", {"two", "one", "two"}),
                                Column::ofNumbers("array_row", {0, 0, 2}), Column::ofNumbers("array_col", {0, 1, 2})});
                 made.addDense("X", whole);
                 made.addDense("obsm/spatial", {{10, 20}, {5, 6}, {50, 20 + (40 * std::numbers::sqrt3_v<float>)}});
                 const std::vector<float> pixels{0, 0.2, 1, 1, 1, 1, 1, 0.5};
                 made.writer.write("uns/spatial/two/images/lowres", {.content = std::span(pixels), .shape = {1, 2, 4}});
                 made.writer.writeNumber("uns/spatial/two/scalefactors/tissue_lowres_scalef", 0.02);
                 made.writer.writeNumber("uns/spatial/two/scalefactors/tissue_hires_scalef", 0.5);
                 made.writer.writeNumber("uns/spatial/one/scalefactors/spot_diameter_fullres", 9);
             })});
        QCOMPARE(counts.sampleColumn, "slide");
        QCOMPARE(counts.annotations.column("slide").codes, (std::vector{1, 0, 1}));
        QCOMPARE(counts.sections.size(), 2U);
        const Section& one = counts.sections[0];
        QCOMPARE(one.fullResPx, std::vector{QPointF(5, 6)});
        QCOMPARE(one.spotDiameterFullResPx, 9);
        QVERIFY(!one.image && !one.umPerFullResPx);
        const Section& two = counts.sections[1];
        QCOMPARE(two.observations, (std::vector{0, 2}));
        QCOMPARE(two.image->rgb, (std::vector<std::uint8_t>{0, 51, 255, 255, 255, 255}));
        QCOMPARE(two.imageScale, 0.02);
        QCOMPARE(static_cast<float>(two.pitchFullResPx), 40.0F);
        QCOMPARE(static_cast<float>(two.umPerFullResPx.value_or(0)), 2.5F);
    }
};

TISSUARY_TEST(AnnDataTest)
#include "AnnDataTest.moc"
