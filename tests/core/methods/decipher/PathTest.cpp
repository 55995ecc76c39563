#include "core/methods/decipher/Path.h"
#include "core/data/Columns.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/decipher/Coordination.h"
#include "core/numerics/Smoother.h"
#include "core/numerics/Statistics.h"
#include "core/project/PackedValues.h"
#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class PathTest : public QObject {
    Q_OBJECT

    SimulatedLineages m_made;
    Result m_fit;

    Result along(const QStringList& paths) const { return revised(m_fit, m_made.dataset, {{"path", paths}}); }

    int healthyRowAt(double time) const
    {
        return 1 + std::ranges::min(indices(1200), {},
                                    [&](int cell) { return std::abs(m_made.times[cell] - time) + (cell % 2); });
    }

private slots:
    void initTestCase()
    {
        Progress progress;
        m_made = simulateLineages({.cells = 1200, .genes = 400}, progress);
        m_fit = resultOf("trajectories", m_made.dataset, {{"condition", "condition"}, {"seeds", 1}});
    }

    void eachConditionGetsItsPathAndTrueTimes_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<int>("paths");
        QTest::newRow("groups") << "Stage=STEM:mature" << 2;
        QTest::newRow("genes") << "gene=avp:CD68" << 1;
        QTest::newRow("clicks") << QString("rows=%1:%2").arg(healthyRowAt(0)).arg(healthyRowAt(1)) << 1;
        QStringList rows;
        for (int step = 0; step <= 20; ++step)
            rows << QString::number(healthyRowAt(step / 20.0));
        QTest::newRow("drawn") << "drawn=" + rows.join(u':') << 1;
    }

    void eachConditionGetsItsPathAndTrueTimes()
    {
        QFETCH(const QString, request);
        QFETCH(const int, paths);
        const RowMatrix times = matrixOf(along({request}).piece("times").table);
        QVERIFY(times.cols() >= paths);
        const Eigen::VectorXf truth = matrixOf({{Column::ofNumbers({}, m_made.times)}});
        for (const auto path : times.colwise()) {
            std::vector<int> timed = indices(1200);
            std::erase_if(timed, [&path](int cell) { return std::isnan(path[cell]); });
            QVERIFY(timed.size() > 500);
            QVERIFY(std::ranges::all_of(timed, [&timed](int cell) { return cell % 2 == timed.front() % 2; }));
            QVERIFY(correlation(ranksOf(path(timed)), ranksOf(truth(timed))) > 0.97);
        }
    }

    void strayLabelsDoNotLeadAPathOff()
    {
        auto cells = std::make_shared<Dataset>(*m_made.dataset);
        std::vector<int>& stages = cells->annotations.columns[1].codes.edit();
        for (int cell = 0; cell < 1200; cell += 7)
            stages[cell] = stages[cell] == 3 ? 1 : stages[cell];
        const RowMatrix times =
            matrixOf(revised(m_fit, cells, {{"path", "stage=stem:progenitor"}}).piece("times").table);
        for (int cell = 0; cell < 1200; ++cell)
            QVERIFY(m_made.times[cell] < 0.75 || times.row(cell).array().isNaN().all());
    }

    void labelsWithNoOrderTakeThatOfTheCells()
    {
        auto cells = std::make_shared<Dataset>(*m_made.dataset);
        QStringList words;
        for (const double time : m_made.times)
            words << QStringList{"early", "mid", "late"}[static_cast<int>(2.999 * time)];
        cells->annotations.columns.push_back(categorised("phase", words));
        QCOMPARE(revised(m_fit, cells, {{"across", "phase"}}).warnings.filter("early, mid, late").size(), 1);
    }

    void halvesOfRealCellTypesAreNotCalled()
    {
        REQUIRE_TEST_DATA()
        auto cells = std::make_shared<Dataset>(*realData("kang_ifnb/counts.csv.gz", {"kang_ifnb/cells.csv"}));
        Column halves = Column::ofCategories("half", {}, {"one", "other"});
        for (int cell = 0; cell < cells->observationCount(); ++cell)
            halves.codes.push_back(cells->annotations.column("condition").text(cell) == "stim" ? cell % 2 : -1);
        cells->annotations.columns.push_back(halves);
        const Result result =
            resultOf("trajectories", cells,
                     {{"condition", "half"}, {"path", "cell_type=CD4 T cells:CD8 T cells"}, {"seeds", 1}});
        const std::vector<double>& called = result.piece("disruption").table.column("disrupted").numbers;
        qInfo() << "genes called:" << std::ranges::count(called, 1) << "of" << called.size();
        QVERIFY(!called.empty() && 20 * std::ranges::count(called, 1) < std::ssize(called));
    }

    void patternsPeakWhereTheyWerePlanted()
    {
        const Table patterns = along({"stage=stem:mature"}).piece("patterns").table;
        for (const auto& [gene, peak] : {std::pair("AVP", 0.0), {"MPO", 0.5}, {"CD68", 1.0}}) {
            const auto first =
                std::ranges::find(patterns.column("gene").codes,
                                  patterns.column("gene").categories.indexOf(QString::fromLatin1(gene))) -
                patterns.column("gene").codes.begin();
            for (const QString& column : QStringList{"mean", "decoded"}) {
                const auto curve = std::span(patterns.column(column).numbers).subspan(first, Smoother::stepCount);
                QVERIFY(std::abs(Smoother::timeOf(static_cast<int>(std::ranges::max_element(curve) - curve.begin())) -
                                 peak) < 0.16);
            }
        }
    }

    void bandsCoverAConstantRate()
    {
        Random random(1);
        const Eigen::VectorXf sizes = (0.4F * randomNormal(500, 1, random).array()).exp();
        SparseRows::Pattern pattern{.columnCount = 200, .offsets = {0}, .columns = {}};
        std::vector<float> counts;
        for (const float size : sizes) {
            for (int gene = 0; gene < 200; ++gene) {
                pattern.columns.push_back(gene);
                counts.push_back(static_cast<float>(random.poisson(3 * size)));
            }
            pattern.offsets.push_back(std::ssize(counts));
        }
        const Smoother::Curves curves =
            Smoother(Eigen::VectorXf::LinSpaced(500, 0, 1), sizes).curves({pattern, counts});
        QVERIFY(std::abs(((curves.mean.array() - 3).abs() < 1.96F * curves.error.array()).cast<float>().mean() - 0.95) <
                0.02);
    }

    void plantedGenesAreFoundAndNoOthers() { QCOMPARE(missedOf(plantedDisruptionMetrics(1)), ""); }

    void aChangeOfLevelIsScaleAndADelayIsShape()
    {
        const Table table = along({"stage=stem:mature"}).piece("disruption").table;
        std::array<std::vector<double>, 2> ratios;
        for (int row = 0; row < table.rowCount(); ++row) {
            // Every third gene has a peak, which the disease moves.
            if (const int gene = *m_made.dataset->features.find(table.column("gene").text(row)); m_made.disrupted[gene])
                ratios[gene % 3 == 0 ? 1 : 0].push_back(table.column("shape").numbers[row] /
                                                        (table.column("scale").numbers[row] + 0.01));
        }
        QVERIFY(areaUnderRoc(ratios[1], ratios[0]) > 0.95);
    }

    void lostCoordinationIsMeasured()
    {
        Random random(1);
        DenseRows rows(600, std::vector<float>(40));
        std::vector<decipher::NamedPath> paths(2,
                                               {{}, 0, {.points = {}, .times = Eigen::VectorXf::Constant(600, NAN)}});
        for (int cell = 0; cell < 600; ++cell) {
            const float shared = random.normal();
            for (int gene = 0; gene < 40; ++gene)
                rows[cell][gene] = static_cast<float>(
                    random.poisson(gene < 5 ? 5 * std::exp(0.6F * (cell % 2 == 0 ? shared : random.normal())) : 30));
            paths[cell % 2].path.times[cell] = static_cast<float>(cell) / 600;
        }
        const AnalysisInput input{.dataset = datasetOf(rows),
                                  .values = {},
                                  .geneSets = {{"coordination", {{}, {{"factors", {"G0", "G1", "G2", "G3", "G4"}}}}}}};
        const Table table = decipher::coordinationOf(input, indices(600), paths, unwatched);
        for (int stretch = 0; stretch < 3; ++stretch) {
            QVERIFY(std::abs(table.column("coordination").numbers[3 + stretch]) < 0.08);
            QVERIFY(table.column("loss").numbers[3 + stretch] > 0.35);
        }
    }

    void aGapIsCrossedAndReported()
    {
        Random random(1);
        Workers workers;
        RowMatrix space = 0.01F * randomNormal(400, 12, random);
        space.col(0) += Eigen::VectorXf::LinSpaced(400, 0, 2);
        QVERIFY(!decipher::routedPath(space, branches::routeBetween(space, indices(400), {0}, false, {399}, workers),
                                      workers)
                     ->crossesGap);
        space.col(0).tail(200).array() += 2;
        const std::optional<decipher::Path> path = decipher::routedPath(
            space, branches::routeBetween(space, indices(400), {0}, false, {399}, workers), workers);
        QVERIFY(path->crossesGap && path->times[10] < path->times[190] && path->times[190] < path->times[210]);
    }

    void badRequestsAreNamed()
    {
        VERIFY_REFUSED(along({"stage=stem:stem"}), "starts where it ends")
        VERIFY_REFUSED(along({"rows=5:5"}), "starts where it ends")
        VERIFY_REFUSED(along({"drawn=5:5:5"}), "starts where it ends")
        VERIFY_REFUSED(along({"rows=5:99999"}), "row \"99999\"")
        VERIFY_REFUSED(along({"stage=stem:old"}), "old")
        VERIFY_REFUSED(along({"stage"}), "COLUMN=START:END")
    }

    void aSavedFitTakesNewPaths()
    {
        const QStringList request{"stage=stem:mature"};
        const Result reopened = unpackResult(packResult(along({"gene=AVP:MPO"})), 1200);
        const Result again = revised(reopened, m_made.dataset, {{"path", request}});
        QCOMPARE(again.warnings, along(request).warnings);
        QCOMPARE(again.piece("disruption").table.column("gene").texts.mid(0, 3),
                 along(request).piece("disruption").table.column("gene").texts.mid(0, 3));
        QCOMPARE(revised(again, m_made.dataset, {{"path", {}}}).piece("time").table.rowCount(), 0);
    }
};

TISSUARY_TEST(PathTest)
#include "PathTest.moc"
