#include "core/data/Subset.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/pathology/PathologyMetrics.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class NeighboursTest : public QObject {
    Q_OBJECT

private slots:
    void onlyThePlantedPairTouchesAndSignals()
    {
        const QVariantMap values{{"labels", "type"}};
        for (const std::uint64_t seed : {1, 2, 3}) {
            const DatasetPtr cells = plantedContacts(8000, 1, 1, seed);
            const Result result = resultOf("colocalise", cells, values);
            const Table& edges = result.piece("edges").table;
            QCOMPARE(calledIn(edges), 1);
            QCOMPARE(edges.column("source").text(0) + edges.column("target").text(0), "AB");
            const Table& rings = result.piece("by_distance").table;
            QVERIFY(rings.columns[2].numbers[1] > 1.3 && std::abs(rings.columns[5].numbers[1] - 1) < 0.1);
            const Table pairs = resultOf("signals", cells, values).piece("pairs").table;
            QVERIFY(calledIn(pairs) == 1 && pairs.rowCount() > 1);
            QCOMPARE(pairs.column("pair").text(0), "CD40LG - CD40");
            QCOMPARE(calledIn(resultOf("signals", plantedContacts(8000, 1, 0, seed), values).piece("pairs").table), 0);
        }
    }

    void onePatientDoesNotSpeakForAll()
    {
        for (const auto& [sections, planted] : {std::pair(2, 1), {6, 1}, {2, 2}, {6, 6}})
            QCOMPARE(calledIn(resultOf("signals", plantedContacts(4000, sections, planted), {{"labels", "type"}})
                                  .piece("pairs")
                                  .table),
                     planted == sections ? 1 : 0);
    }

    void nichesFollowThePlantedDisc()
    {
        const PlantedDisc disc(10000);
        const Column niches = resultOf("hubs", disc.dataset, {{"labels", "type"}}).piece("hubs").table.columns.front();
        const auto right = std::ranges::count_if(indices(niches.size()), [&](int cell) {
            return (niches.text(cell) == u"Tumour") == (disc.distances[cell] < 0);
        });
        QVERIFY2(right > 9600, qPrintable(niches.categories.join("; ")));
    }

    void spleensHaveNichesAndNeighboursUntilTheyAreShuffled()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(cellsInTissueMetrics(1)), "");
    }

    void gatesNameThePlantedTypes()
    {
        const DatasetPtr cells = plantedContacts(2000, 1, 0);
        const Scratch scratch;
        const QString table = scratch.write("gates.csv", ",,CD3,CD8\nall,T,pos,\nT,CD8 T,,pos\n");
        for (const QVariantMap& values :
             {QVariantMap{{"gate", QStringList{"T = CD3+", "CD8 T = T, cd8+"}}}, QVariantMap{{"gates", table}}}) {
            const Column found = resultOf("gate", cells, values).piece("cell_types").table.columns.front();
            for (int cell = 0; cell < found.size(); ++cell)
                QCOMPARE(found.text(cell),
                         QStringList({"T", "CD8 T"}).value(cells->annotations.columns[0].codes[cell], "Unknown"));
        }
        QCOMPARE(resultOf("gate", cells, {{"gates", table}, {"threshold", QStringList("CD3=1000")}})
                     .piece("cell_types")
                     .table.columns.front()
                     .categories,
                 QStringList("Unknown"));
        const Result ofNoise =
            resultOf("gate", subset(cells, observationsWhere(*cells, {"type=D"})), {{"gates", table}});
        QVERIFY(std::ranges::max(ofNoise.piece("thresholds").table.column("positive").numbers) < 0.01 &&
                !ofNoise.warnings.isEmpty());
        VERIFY_REFUSED(resultOf("gate", cells, {{"gate", QStringList("B = CD20+")}}), "no protein");
    }
};

TISSUARY_TEST(NeighboursTest)
#include "NeighboursTest.moc"
