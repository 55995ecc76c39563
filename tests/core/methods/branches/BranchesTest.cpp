#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Subset.h"
#include "core/io/GeneSetReader.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Metrics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

constexpr int cellCount = 900;

float timeOf(int cell)
{
    return static_cast<float>(cell) / cellCount;
}

/// Genes 0 to 99 peak one after the other. From the time 0.4 on, each arm raises 40 genes of its own, from 100 on.
/// The last genes bear the names of those of the cell cycle, and are high in the share `cycling` of the cells.
DatasetPtr plantedArms(int arms, std::uint64_t seed, double cycling = 0)
{
    QStringList genes = numbered("G%1", 260);
    for (const GeneSet& set : readGeneSets("gene-signatures").sets)
        genes << (set.name.startsWith(u"Cell cycle") ? set.genes : QStringList());
    Random random(seed);
    DenseRows rows(cellCount, std::vector<float>(genes.size()));
    Column stages = Column::ofCategories("stage", {}, {"stem", "middle", "a", "b", "c"});
    for (int cell = 0; cell < cellCount; ++cell) {
        const float time = timeOf(cell);
        const auto dividing = static_cast<float>(random.uniform() < cycling ? 1 + random.uniform() : 0);
        for (int gene = 0; gene < genes.size(); ++gene) {
            float rate =
                gene < 100 ? 5 * std::exp(-std::pow((time - (static_cast<float>(gene) / 100)) / 0.25F, 2.0F)) : 0;
            rate += gene >= 100 && (gene - 100) / 40 == cell % arms ? 12 * std::max(0.0F, time - 0.4F) : 0;
            rows[cell][gene] = static_cast<float>(random.poisson(0.4F + rate + (gene >= 260 ? dividing : 0)));
        }
        stages.codes.push_back(time < 0.7F ? static_cast<int>(time >= 0.06F) : 2 + (cell % arms));
    }
    auto made = std::make_shared<Dataset>(*datasetOf(rows, {stages}));
    made->features = Features(genes);
    return made;
}

QStringList endsOf(const Result& result)
{
    QStringList names = columnOf({}, result.piece("fates").table.columns, &Column::name).texts;
    names.sort();
    return names;
}

/// The least share of an end's type whose likeliest fate is that end.
double leastOwnFate(const Result& result, const Column& types)
{
    const Table& fates = result.piece("fates").table;
    const RowMatrix chances = matrixOf(fates);
    double least = 1;
    for (int end = 0; end < fates.columnCount(); ++end) {
        const std::vector<int> cells = membersOf(types.codes, static_cast<int>(types.categories.size()))
                                           .at(types.categories.indexOf(fates.columns[end].name));
        const auto own =
            std::ranges::count_if(cells, [&](int cell) { return chances(cell, end) == chances.row(cell).maxCoeff(); });
        least = std::min(least, static_cast<double>(own) / static_cast<double>(cells.size()));
    }
    return least;
}

Eigen::VectorXf pseudotimeOf(const Result& result)
{
    return firstColumns(result, "pseudotime", 1);
}

} // namespace

class BranchesTest : public QObject {
    Q_OBJECT

private slots:
    void conditionsAreComparedByWhereTheirCellsLie()
    {
        Progress progress;
        const SimulatedLineages made = simulateLineages({.cells = 1600, .genes = 300, .disrupted = false}, progress);
        for (const bool blocked : {true, false}) {
            // Eight patients, of whom the last four have lost most of their late cells.
            auto cells = std::make_shared<Dataset>(*made.dataset);
            QStringList patients;
            QStringList arms;
            for (int cell = 0; cell < 1600; ++cell) {
                const int patient = (cell / 2) % (blocked && made.times[cell] > 0.67 && cell % 10 > 1 ? 4 : 8);
                patients << QString::number(patient);
                arms << (patient < 4 ? "control" : "treated");
            }
            cells->annotations.columns.insert(cells->annotations.columns.end(),
                                              {categorised("patient", patients), categorised("arm", arms)});
            const Table tests =
                resultOf("branches", cells, {{"root", "stage=stem"}, {"condition", "arm"}}).piece("positions").table;
            QCOMPARE(tests.column("p_adjusted").numbers[0] < 0.05, blocked);
            QVERIFY(!blocked ||
                    (tests.column("stretch").text(0).endsWith("late") && tests.column("log2_ratio").numbers[0] < -1));
        }
    }

    void plantedArmsAreFoundWithTheirGenes()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const DatasetPtr cells = plantedArms(3, seed);
            const Result result = resultOf("branches", cells, {{"root", "stage=stem"}}, seed);
            QCOMPARE(endsOf(result), (QStringList{"a", "b", "c"}));
            QVERIFY(leastOwnFate(result, cells->annotations.column("stage")) > 0.98);
            QVERIFY(correlation(pseudotimeOf(result), Eigen::VectorXf::LinSpaced(cellCount, 0, 1)) > 0.97);
            QVERIFY((matrixOf(result.piece("fates").table).rowwise().sum().array() - 1).abs().maxCoeff() < 1e-4);
            const Column& branches = result.piece("branches").table.columns.front();
            QCOMPARE(branches.text(100), "Trunk");
            const Table& genes = result.piece("fate_genes").table;
            for (int arm = 0; arm < 3; ++arm) {
                const QString name = branches.text(cellCount - 3 + arm);
                QCOMPARE(name, QString(QChar(u'a' + arm)));
                QCOMPARE((genes.column("gene").texts[genes.column("branch").texts.indexOf(name)].mid(1).toInt() - 101) /
                             40,
                         arm);
                QVERIFY(std::isnan(result.piece("times").table.column(name).numbers[cellCount - 3 + ((arm + 1) % 3)]));
            }
        }
    }

    void oneLineageHasOneEndAlsoIfCellsDivide()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            for (const double cycling : {0.0, 0.25}) {
                const Result result =
                    resultOf("branches", plantedArms(1, seed, cycling), {{"root", "stage=stem"}}, seed);
                QVERIFY2(endsOf(result) == QStringList("a"),
                         toCsv(result.piece("ends").table) + result.warnings.join(u' ').toUtf8());
            }
        }
    }

    void theRootAndTheEndsCanChange()
    {
        const DatasetPtr cells = plantedArms(2, 1);
        const Result first = resultOf("branches", cells, {{"label", "stage"}, {"start", "stem"}});
        const Result fromEnd = revised(first, cells, {{"root", cells->ids[cellCount - 2]}});
        QCOMPARE(endsOf(fromEnd), (QStringList{"b", "stem"}));
        const QStringList edits{"remove=#900", "add=" + cells->ids.last()};
        const Result removed = revised(first, cells, {{"edit", edits.mid(0, 1)}});
        QCOMPARE(endsOf(removed), QStringList("a"));
        QCOMPARE(endsOf(revised(removed, cells, {{"edit", edits}})), (QStringList{"a", "b"}));
        QCOMPARE(pseudotimeOf(resultOf("branches", cells, fromEnd.run.parameters)), pseudotimeOf(fromEnd));
        VERIFY_REFUSED(revised(removed, cells, {{"edit", QStringList{"remove=#900", "remove=#899"}}}), "last end")
        VERIFY_REFUSED(revised(first, cells, {{"root", "nobody"}}), "No cell on the map has the id")
        QCOMPARE(pseudotimeOf(resultOf("branches", cells)), pseudotimeOf(first));
        auto unlabelled = std::make_shared<Dataset>(*cells);
        unlabelled->annotations = {};
        QVERIFY(resultOf("branches", unlabelled).warnings.join(u' ').contains("root is a guess"));

        std::vector<int> apart = indices(cellCount);
        std::erase_if(apart, [](int cell) { return timeOf(cell) > 0.25F && timeOf(cell) < 0.8F; });
        QVERIFY(resultOf("branches", subset(cells, apart), {{"root", "stage=stem"}})
                    .warnings.join(u' ')
                    .contains("islands"));
    }

    void conditionsAreComparedAlongABranch()
    {
        Progress progress;
        for (const bool disrupted : {true, false}) {
            const SimulatedLineages made =
                simulateLineages({.cells = 1500, .genes = 400, .disrupted = disrupted}, progress);
            const Table genes = resultOf("branches", made.dataset,
                                         {{"root", "stage=stem"}, {"condition", "condition"}, {"batch", "condition"}})
                                    .piece("disruption")
                                    .table;
            std::array<int, 2> called{};
            for (int row = 0; row < genes.rowCount(); ++row)
                called.at(made.disrupted[made.dataset->features.find(genes.column("gene").text(row)).value_or(0)]
                              ? 1
                              : 0) += genes.column("disrupted").text(row) == "true" ? 1 : 0;
            QVERIFY2(disrupted ? called[1] >= 15 && called[0] <= 4 : called[0] + called[1] == 0,
                     qPrintable(QString("%1 planted, %2 others").arg(called[1]).arg(called[0])));
        }
    }

    void theWormHasFiveEnds()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr worm = realData("worm_neurons/worm_neurons.h5ad");
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Result result = resultOf("branches", worm, {{"root", "cell_type=Neuroblast_ASG_AWA"}}, seed);
            QCOMPARE(endsOf(result), (QStringList{"ADL", "ASG", "AWA", "AWB", "AWC"}));
            const double withTime = correlation(ranksOf(pseudotimeOf(result)),
                                                ranksOf(matrixOf({{worm->annotations.column("embryo_time")}})));
            QCOMPARE(
                missedOf({atLeast("least own fate", leastOwnFate(result, worm->annotations.column("cell_type")), 0.88),
                          atLeast("Spearman with embryo time", withTime, 0.85)}),
                QString());
        }
    }

    void shuffledGenesHaveNoTrajectory()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr worm = realData("worm_neurons/worm_neurons.h5ad");
        DenseRows rows(worm->observationCount());
        Random random(1);
        std::vector<int> order = indices(worm->observationCount());
        for (int gene = 0; gene < worm->features.size(); ++gene) {
            random.shuffle(order);
            for (int cell = 0; const float value : worm->matrix->featureValues(gene))
                rows[order[cell++]].push_back(value);
        }
        VERIFY_REFUSED(resultOf("branches", datasetOf(rows)), "no more than noise")
    }

    void marrowBranchesHoldTheirOwnCellsAndGenes()
    {
        REQUIRE_TEST_DATA()
        const QVariantMap values{{"root", "cell_type=Multipotent progenitors"}};
        const DatasetPtr few = realData("paul_myeloid/cells.h5ad");
        const std::vector<double> times =
            resultOf("branches", few, values).piece("times").table.column("Neutrophils").numbers;
        std::vector<int> red = indices(few->observationCount());
        std::erase_if(red,
                      [&few](int cell) { return few->annotations.column("cell_type").text(cell) != "Erythrocyte"; });
        QVERIFY(20 * std::ranges::count_if(red, [&times](int cell) { return !std::isnan(times[cell]); }) <=
                std::ssize(red));

        const Result mapped =
            resultOf("trajectories", few, {{"seeds", 1}, {"path", "cell_type=Multipotent progenitors:Neutrophils"}});
        const std::vector<double>& along = mapped.piece("times").table.columns.front().numbers;
        QVERIFY(20 * std::ranges::count_if(red, [&along](int cell) { return !std::isnan(along[cell]); }) <=
                std::ssize(red));

        const Result full = resultOf("branches", realData("paul_myeloid_full/cells.h5ad"), values);
        const Table& genes = full.piece("fate_genes").table;
        QStringList led;
        for (const QString& gene : QStringList{"Klf1", "Irf8", "Cebpe", "Prss34"})
            led << genes.column("branch").texts.at(genes.column("gene").texts.indexOf(gene));
        QCOMPARE(QSet(led.begin(), led.end()).size(), 4);
        QCOMPARE(led[0], "Erythrocyte");
        // The study's labels mix along these two, and name the wrong lineage at their tips.
        QVERIFY2(led[1].endsWith(u'+') && led[3].contains("Prss34+"), qPrintable(led.join(u';')));
    }
};

TISSUARY_TEST(BranchesTest)
#include "BranchesTest.moc"
