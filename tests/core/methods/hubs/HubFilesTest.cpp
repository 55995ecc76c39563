#include "core/data/Subset.h"
#include "core/io/GeneSetReader.h"
#include "core/io/PairReader.h"
#include "core/io/StatesReader.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/common/Pieces.h"
#include "tests/core/methods/hubs/MadeTissue.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

class HubFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Progress m_progress;

private slots:
    void pairsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("clean") << QByteArray("ligand,receptor\nIL6,IL6R+IL6ST\nIL6,X\n");
        QTest::newRow("title") << QByteArray("My pairs\n\nReceptor;Ligand\r\nIL6R_IL6ST;IL6\r\n\r\nX;\r\n");
        QTest::newRow("R") << QByteArray("ligand\treceptor\n1\tIL6\tIL6R & IL6ST\n2\tIL6\tX\n");
    }
    void pairsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        m_scratch.write("list/LICENSE.txt", "Free, for all\nand for ever\n");
        for (const QString& path : {m_scratch.write("list/pairs.csv", content), m_scratch.path("list")}) {
            const std::vector<LigandReceptor> pairs = readPairs(path, m_progress);
            QCOMPARE(std::ssize(pairs), 2);
            QCOMPARE(pairs[0].receptor, QStringList({"IL6R", "IL6ST"}));
            QCOMPARE(pairs[1].ligand, QStringList("IL6"));
        }
    }

    void badPairsAreRefused()
    {
        VERIFY_REFUSED(readPairs(m_scratch.path("absent.csv"), m_progress), "no such file");
        VERIFY_REFUSED(readPairs(m_scratch.write("a.csv", "x,y\nA,B\n"), m_progress), "ligand and receptor");
        VERIFY_REFUSED(readPairs(m_scratch.write("b.csv", "ligand,receptor\n"), m_progress), "no pairs");
        VERIFY_REFUSED(MadeTissue({.side = 10}).run("signals"), "no ligand-receptor pair");
    }

    void builtInPairsServeMouse()
    {
        QVERIFY(readPairs({}, m_progress).size() >= 200);
        const MadeTissue tissue({.side = 20, .pairs = 1});
        tissue.dataset->features = Features({"Cxcl12", "Cxcr4", "Actb"});
        QCOMPARE(tissue.run("signals").piece("pairs").table.column("pair").texts.value(0), "Cxcl12 - Cxcr4");
    }

    void publishedLists()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(std::ssize(readPairs(dataPath("ligand_receptor"), m_progress)), 2911);
        QCOMPARE(std::ssize(readPairs(dataPath("ligand_receptor_connectome"), m_progress)), 2293);
    }

    void statesAreJoinedBySampleAndId()
    {
        const MadeTissue tissue({.side = 10, .sections = 2, .pairs = 2});
        tissue.dataset->ids = tissue.dataset->ids.mid(0, 100) + tissue.dataset->ids.mid(0, 100);
        const QString folder = m_scratch.path("states");
        writeResult(*tissue.dataset, *tissue.states, folder, m_progress);
        const Result whole = readStates(folder, *tissue.dataset, m_progress);
        for (const Piece& piece : tissue.states->pieces)
            QCOMPARE(toCsv(whole.piece(piece.name).table), toCsv(piece.table));
        const Result part = readStates(folder, *subset(tissue.dataset, {3, 103}), m_progress);
        QCOMPARE(part.pieces[0].table.columns[0].text(1), whole.pieces[0].table.columns[0].text(103));
        VERIFY_REFUSED(readStates(folder, *MadeTissue({.side = 10}).dataset, m_progress), "proportions.csv");
        VERIFY_REFUSED(readStates(m_scratch.path(), *tissue.dataset, m_progress), "output folder of deconvolve");
    }

    void aStateThatWasNotFoundEntersNoTest()
    {
        MadeTissue tissue({.side = 20, .pairs = 3, .together = true, .plantedPairs = 3});
        const QString pairs = m_scratch.write("planted.csv", tissue.pairList);
        const auto tested = [&] {
            return tissue.run("colocalise").piece("edges").table.column("source").texts.count("S0") +
                   tissue.run("signals", {{"pairs", pairs}}).piece("edges").table.column("source").texts.count("S0") +
                   tissue.run("autocorrelation").piece("states").table.column("state").texts.count("S0");
        };
        const auto setFound = [&](const std::vector<bool>& found) {
            Result states = *tissue.states;
            states.run = {};
            setPiece(states, {.name = "states",
                              .title = {},
                              .table = {{Column::ofTexts("state", {"S0", "S1", "S2", "S3", "S4", "S5"}),
                                         Column::ofFlags("found", found)}}});
            writeResult(*tissue.dataset, states, m_scratch.path("found"), m_progress);
            *tissue.states = readStates(m_scratch.path("found"), *tissue.dataset, m_progress);
        };
        QVERIFY(tested() > 2);
        setFound({false, true, true, true, true, true});
        QCOMPARE(tested(), 0);
        setFound(std::vector<bool>(6));
        VERIFY_REFUSED(tissue.run("colocalise"), "Too few cell states were found");
    }

    void markersAreSpecificAndReadBack()
    {
        // G0 and G1 mark the first label, G2 the second and G3 the third. G4 is shared by two, and G5 is in one cell.
        DenseRows rows;
        std::vector<int> labels;
        for (int cell = 0; cell < 62; ++cell) {
            const int label = cell / 20;
            const auto in = [label](int marked) { return label == marked ? 1.0F : 0.0F; };
            rows.push_back(
                {(5 * in(0)) + 1, 30 * in(0), 9 * in(1), 9 * in(2), 20 * (in(0) + in(1)), cell == 0 ? 90.0F : 0.0F, 0});
            rows.back().back() = 500 - std::accumulate(rows.back().begin(), rows.back().end(), 0.0F);
            labels.push_back(label);
        }
        const DatasetPtr cells = datasetOf(rows, {Column::ofCategories("type", labels, {"T, CD4+", "B", "7", "rare"})});
        const Result result = runCommand("state-markers", {.dataset = cells, .values = {{"label", "type"}}});
        QVERIFY(result.warnings.value(0).contains("rare"));
        writeResult(*cells, result, m_scratch.path("markers"), m_progress);
        QStringList found;
        for (const GeneSet& set : readGeneSets(m_scratch.path("markers/markers.csv")).sets)
            found << set.name + ": " + set.genes.join(u' ');
        QCOMPARE(found, QStringList({"T, CD4+: G1 G0", "B: G2", "7: G3"}));
        const Result fewer =
            runCommand("state-markers", {.dataset = cells, .values = {{"label", "type"}, {"count", 1}}});
        QCOMPARE(fewer.piece("markers").table.column("genes").texts.front(), "G1");
    }
};

TISSUARY_TEST(HubFilesTest)
#include "HubFilesTest.moc"
