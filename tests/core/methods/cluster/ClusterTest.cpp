#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Graph.h"
#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/MemoryLimit.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <QRegularExpression>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

std::vector<int> plantedTypesOf(int count)
{
    std::vector<int> types = indices(count);
    std::ranges::transform(types, types.begin(), [](int cell) { return cell % 3; });
    return types;
}

/// Type k raises the 20 genes from G<20 k> on.
DatasetPtr planted(int count, const std::function<void(DenseRows&)>& edit = [](DenseRows&) {})
{
    Random random(1);
    DenseRows rows(count, std::vector<float>(200));
    std::vector<int> halves;
    for (int cell = 0; cell < count; ++cell) {
        for (int gene = 0; gene < 200; ++gene)
            rows[cell][gene] = static_cast<float>(random.poisson(gene / 20 == cell % 3 ? 6 : 0.6F));
        halves.push_back(2 * cell / count);
    }
    edit(rows);
    return datasetOf(rows, {Column::ofCategories("half", halves, {"first", "second"})});
}

const Column& clustersOf(const Result& result)
{
    return result.piece("clusters").table.column("cluster");
}

} // namespace

class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void workTooBigForTheMemoryIsRefused()
    {
        REQUIRE_MEMORY_LIMIT();
        Progress progress;
        const DatasetPtr cells = simulateLineages({.cells = 40000, .genes = 200}, progress).dataset;
        const QMap<QString, QVariantMap> runs{{"cluster", {}},
                                              {"trajectories", {}},
                                              {"deconvolve", {}},
                                              {"pseudospace", {}},
                                              {"markers", {{"cluster", "stage"}}}};
        for (const auto& [command, values] : runs.asKeyValueRange()) {
            const MemoryLimit limit(20);
            const QString message =
                inputErrorOf([&, command = command, values = values] { resultOf(command, cells, values); });
            QVERIFY2(
                message.contains(QRegularExpression(R"(need about 0\.\d\d GB more of memory, and 0\.0\d GB are free)")),
                qPrintable(command + message));
        }
    }

    void plantedTypesAreFoundWithTheirGenes()
    {
        const Result result = resultOf("cluster", planted(300));
        QCOMPARE(adjustedRandIndex(clustersOf(result).codes, plantedTypesOf(300)), 1.0);
        QCOMPARE(voteAccuracy(firstColumns(result, "umap", 2), plantedTypesOf(300)), 1.0);
        QCOMPARE(voteAccuracy(firstColumns(result, "umap_3d", 3), plantedTypesOf(300)), 1.0);
        const Table& genes = result.piece("top_genes").table;
        for (int cell = 0; cell < 3; ++cell) {
            const qsizetype first = genes.column("cluster").texts.indexOf(clustersOf(result).text(cell));
            QCOMPARE(genes.column("gene").texts[first].mid(1).toInt() / 20, cell);
        }
    }

    void theSeedDecidesButNotTheThreads()
    {
        const auto map = [](std::uint64_t seed, int threads) {
            return toCsv(resultOf("cluster", planted(600), {}, seed, threads).piece("umap").table);
        };
        QCOMPARE(map(1, 1), map(1, 3));
        QVERIFY(map(1, 1) != map(2, 1));
    }

    void doubletsScoreHighAndCanBeLeftOut()
    {
        const DatasetPtr cells = planted(450, [](DenseRows& rows) {
            for (int cell = 0; cell < 15; ++cell)
                std::ranges::transform(rows[cell], rows[cell + 100], rows[cell].begin(), std::plus());
        });
        const Result result = resultOf("cluster", cells, {{"max-doublet-score", 0.2}});
        const std::vector<double>& scores = result.piece("doublets").table.column("doublet_score").numbers;
        QVERIFY(areaUnderRoc({scores.begin(), scores.begin() + 15}, {scores.begin() + 15, scores.end()}) > 0.98);
        for (int cell = 0; cell < 450; ++cell)
            QCOMPARE(clustersOf(result).codes[cell] < 0, scores[cell] > 0.2);
    }

    void aClusterOfDoubletsIsFlagged()
    {
        const Result result =
            resultOf("cluster", planted(900, [](DenseRows& rows) {
                         for (int cell = 0; cell < 120; cell += 3)
                             std::ranges::transform(rows[cell], rows[cell + 301], rows[cell].begin(), std::plus());
                     }));
        const Table& summary = result.piece("cluster_summary").table;
        QCOMPARE(summary.column("flag").texts, (QStringList{{}, {}, {}, "doublets"}));
        QCOMPARE(clustersOf(result).text(0), "4");
        QVERIFY(std::ranges::min(summary.column("stability").numbers) > 0.9);
    }

    void theResolutionChangesOnTheSameMap()
    {
        Progress progress;
        const DatasetPtr cells = simulateLineages({.cells = 600, .genes = 200}, progress).dataset;
        const Result first = resultOf("cluster", cells);
        const Result coarse = revised(first, cells, {{"resolution", 0.1}});
        QVERIFY(clustersOf(coarse).categories.size() < clustersOf(first).categories.size());
        QCOMPARE(toCsv(coarse.piece("umap").table), toCsv(first.piece("umap").table));
        QCOMPARE(clustersOf(coarse).codes, clustersOf(resultOf("cluster", cells, {{"resolution", 0.1}})).codes);
    }

    void poorCellsAreLeftOutAndCounted()
    {
        const Result result = resultOf("cluster", planted(300, [](DenseRows& rows) {
                                           std::ranges::fill(rows[0], 0);
                                           std::fill(rows[1].begin() + 5, rows[1].end(), 0);
                                           rows[1][0] = 1;
                                       }));
        QCOMPARE(std::ranges::count(clustersOf(result).codes, -1), 2);
        QCOMPARE(result.warnings.filter("left out").size(), 2);
        QVERIFY(std::isnan(firstColumns(result, "umap", 1)(1)));
    }

    void batchesAreCorrectedOnlyWhenAsked()
    {
        const DatasetPtr cells = planted(600, [](DenseRows& rows) {
            Random random(2);
            for (std::size_t cell = 300; cell < rows.size(); ++cell) {
                for (int gene = 60; gene < 75; ++gene)
                    rows[cell][gene] += static_cast<float>(random.poisson(3));
            }
        });
        QCOMPARE(clustersOf(resultOf("cluster", cells)).categories.size(), 6);
        QCOMPARE(
            adjustedRandIndex(clustersOf(resultOf("cluster", cells, {{"batch", "half"}})).codes, plantedTypesOf(600)),
            1.0);
    }

    void clustersMergeAndSplitAgain()
    {
        const DatasetPtr cells = planted(300);
        const Result first = resultOf("cluster", cells);
        const Result merged = revised(first, cells, {{"edit", "merge=3+1"}});
        QCOMPARE(clustersOf(merged).categories, (QStringList{"2", "3"}));
        QCOMPARE(merged.piece("cluster_summary").table.column("cells").numbers, (std::vector<double>{100, 200}));
        const QStringList edits{"merge=3+1", "split=3"};
        const Result split = revised(merged, cells, {{"edit", edits}});
        QCOMPARE(clustersOf(split).categories, (QStringList{"2", "3a", "3b"}));
        QCOMPARE(adjustedRandIndex(clustersOf(split).codes, plantedTypesOf(300)), 1.0);
        QCOMPARE(clustersOf(resultOf("cluster", cells, split.run.parameters)).codes, clustersOf(split).codes);
        VERIFY_REFUSED(revised(first, cells, {{"edit", "split=9"}}), "no cluster \"9\"")
        VERIFY_REFUSED(revised(first, cells, {{"edit", "join"}}), "merge=1+2")
    }

    void logarithmsAndDuplicatesWork()
    {
        const Result logged =
            resultOf("cluster", planted(300, [](DenseRows& rows) {
                         for (std::vector<float>& row : rows)
                             std::ranges::transform(row, row.begin(), [](float count) { return std::log1p(count); });
                     }));
        QCOMPARE(adjustedRandIndex(clustersOf(logged).codes, plantedTypesOf(300)), 1.0);
        const Result copies = resultOf("cluster", planted(90, [](DenseRows& rows) {
                                           for (std::size_t cell = 3; cell < rows.size(); ++cell)
                                               rows[cell] = rows[cell % 3];
                                       }));
        QVERIFY(firstColumns(copies, "umap", 2).allFinite());
        QVERIFY(clustersOf(copies).codes[0] != clustersOf(copies).codes[1]);
        VERIFY_REFUSED(resultOf("cluster", planted(9)), "at least 12")
        VERIFY_REFUSED(resultOf("cluster", datasetOf(DenseRows(30, {1, 2, 3, 4}))), "nothing to map")
    }

    void leidenCanBeInterrupted()
    {
        Random random(1);
        Workers workers;
        const Graph graph = fuzzyGraph(nearestNeighbours(randomNormal(3000, 3, random), {}, workers), workers);
        const std::vector<int> whole = leiden(graph, 1, 1);
        QVERIFY_THROWS_EXCEPTION(Cancelled, leiden(graph, 1, 1, [](double) { throw Cancelled(); }));
        QCOMPARE(leiden(graph, 1, 1), whole);
    }

    void bloodCellsMeetTheirMetrics()
    {
        REQUIRE_TEST_DATA()
        QCOMPARE(missedOf(medianOverSeeds(bloodClusterMetrics)), "");
    }
};

TISSUARY_TEST(ClusterTest)
#include "ClusterTest.moc"
