#include "core/io/GeneSetReader.h"
#include "tests/core/io/Fixtures.h"

#include <cmath>
#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

class RealDataTest : public QObject {
    Q_OBJECT

private slots:
    /// `expected.tsv` holds what scanpy reads from each file. AnnData, loom and genomes are tested with HDF5's readers.
    void matricesEqualScanpys_data()
    {
        REQUIRE_TEST_DATA();
        QTest::addColumn<QStringList>("metrics");
        QFile file(dataPath("expected.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QMap<QString, QStringList> expected;
        for (const QString& line : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
            const QStringList cells = line.split(u'\t');
            const bool elsewhere =
                cells[0].startsWith("h5ad/") || cells[0].startsWith("loom/") || cells[0].contains("multiple_genomes");
            // A later row, with the genes alone, replaces the row with all features.
            if (!elsewhere && cells[3] != "0")
                expected[cells[0]] = cells.mid(2, 4);
        }
        QVERIFY(expected.size() >= 30);
        for (const auto& [path, metrics] : expected.asKeyValueRange())
            QTest::newRow(qPrintable(path)) << metrics;
    }

    void matricesEqualScanpys()
    {
        const auto matrix = opened({.path = dataPath(QString::fromUtf8(QTest::currentDataTag()))})->matrix;
        const double total = std::accumulate(matrix->totals().begin(), matrix->totals().end(), 0.0);
        const QStringList found{QString::number(matrix->observationCount()), QString::number(matrix->featureCount()),
                                QString::number(matrix->nonZeroCount()), QString::number(total, 'f', 0)};
        QTEST(found, "metrics");
    }

    void everySpotHasItsPlace_data()
    {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QString>("positions");
        QTest::addColumn<double>("diameterUm");
        QTest::newRow("Space Ranger 1") << "visium_colorectal" << "" << 55.0;
        QTest::newRow("Space Ranger 2") << "visium_cytassist_mouse" << "" << 55.0;
        QTest::newRow("square grid") << "breast_square_grid" << "" << 0.0;
        QTest::newRow("ST selection") << "her2st/B1" << "" << 100.0;
        QTest::newRow("ST spots") << "her2st/B1/B1.tsv.gz" << "her2st/B1/B1_spots.csv" << 100.0;
        QTest::newRow("STARmap") << "starmap_cortex/counts.csv.gz" << "starmap_cortex/coords.csv" << 0.0;
        QTest::newRow("Slide-seq") << "slideseq" << "" << 0.0;
        QTest::newRow("Visium HD") << "visium_hd_colon" << "" << 16.0;
    }

    void everySpotHasItsPlace()
    {
        REQUIRE_TEST_DATA();
        QFETCH(const QString, counts);
        QFETCH(const QString, positions);
        QFETCH(const double, diameterUm);
        const DatasetPtr dataset =
            opened({.path = dataPath(counts), .positionsPath = positions.isEmpty() ? positions : dataPath(positions)});
        const Section& section = dataset->sections.at(0);
        QCOMPARE(dataset->positionCount(), dataset->observationCount());
        QVERIFY(std::abs((section.spotDiameterFullResPx * section.umPerFullResPx.value_or(0)) - diameterUm) < 0.01);
        QVERIFY(dataset->notes.filter("outside").isEmpty());
    }

    void xeniumsTwoTablesAgree()
    {
        REQUIRE_TEST_DATA();
        const DatasetPtr text = opened({.path = dataPath("xenium/small")});
        const DatasetPtr parquet =
            opened({.path = dataPath("xenium/small"), .positionsPath = dataPath("xenium/small/cells.parquet")});
        QCOMPARE(text->positionCount(), 526);
        QCOMPARE(parquet->sections.at(0).observations, text->sections[0].observations);
        for (int cell = 0; cell < 526; ++cell)
            QVERIFY((parquet->sections[0].fullResPx[cell] - text->sections[0].fullResPx[cell]).manhattanLength() <
                    1e-3);
    }

    void builtInMarkersAreRealSymbols()
    {
        REQUIRE_TEST_DATA();
        const DatasetPtr human = opened({.path = dataPath("visium_colorectal")});
        for (const BuiltInGeneSets& builtIn : builtInGeneSets()) {
            for (const GeneSet& set : readGeneSets(builtIn.name).sets) {
                for (const QString& gene : set.genes)
                    QVERIFY2(builtIn.name.startsWith("mouse") || human->features.find(gene), qPrintable(gene));
            }
        }
    }

    void publishedGeneSets()
    {
        REQUIRE_TEST_DATA();
        const GeneSets hallmark = readGeneSets(dataPath("gene_sets/hallmark_v7.0_symbols.gmt"));
        QCOMPARE(hallmark.sets.size(), 50U);
        QCOMPARE(hallmark.sets[1].genes.size(), 200);
        const GeneSets states = readGeneSets(dataPath("breast_markers/cell_states.csv"));
        QCOMPARE(states.sets.size(), 24U);
        QCOMPARE(states.sets[0].name, "T cells CD4 CCR7");
    }
};

TISSUARY_TEST(RealDataTest)
#include "RealDataTest.moc"
