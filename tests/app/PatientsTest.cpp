#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/Testing.h"
#include "widgets/charts/BarsView.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/charts/GridView.h"
#include "widgets/charts/ReplicatesView.h"
#include "widgets/charts/VolcanoView.h"

using namespace tissuary;
using namespace tissuary::testing;

/// The three panels of a study, on blood of eight donors with and without interferon.
class PatientsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_ui;

    void run(const QString& command, const QVariantMap& values)
    {
        m_ui->window().session().run(*findAnalysis(command), {.dataset = {}, .values = values});
        m_ui->settle();
    }

    static void click(ChartView& chart, double x, double y)
    {
        Driver::click(*chart.childAt(chart.rect().center()), chart.toPx(x, y).toPoint());
    }

private slots:
    void init()
    {
        REQUIRE_TEST_DATA()
        m_ui = std::make_unique<Driver>();
        m_ui->open(dataPath("kang_pbmc/kang_pbmc.h5ad"));
    }
    void cleanup() { m_ui.reset(); }

    void proportionsHaveABarAndAPointForEachDonor()
    {
        run("abundance", {{"label", "lineage"}, {"by", "condition"}, {"a", "stim"}});
        const std::vector<CompositionView::Bar>& bars = m_ui->view<CompositionView>("composition").bars();
        const std::vector<ReplicatesView::Point>& points = m_ui->view<ReplicatesView>("replicates").points();
        QCOMPARE(bars.size(), 17U);
        QCOMPARE(points.size(), 7U * 16);
        for (const ReplicatesView::Point& point : points) {
            const auto bar =
                std::ranges::find(bars, point.side + " · " + point.replicate, &CompositionView::Bar::label);
            QVERIFY(bar != bars.end());
            QVERIFY(point.category != "B" || std::abs(bar->shares.front() - point.value) < 1e-9);
        }
        m_ui->checkExport("replicates");
    }

    void aClickGoesFromATypeToItsGenesAndTheirDonors()
    {
        run("compare", {{"by", "condition"}, {"a", "stim"}, {"each", "lineage"}});
        const Table counts = m_ui->view<BarsView>("bars").table().value_or(Table());
        click(m_ui->view<BarsView>("bars"), 5, static_cast<double>(counts.column("group").texts.indexOf("Mono")));
        m_ui->settle();
        QCOMPARE(m_ui->view<VolcanoView>("volcano").title(), "Volcano: Mono");

        const QString gene = m_ui->view<GridView>("grid").table().value_or(Table()).column("gene").text(2);
        click(m_ui->view<GridView>("grid"), 2, 0);
        m_ui->settle();
        QCOMPARE(m_ui->view<VolcanoView>("volcano").title(), "Volcano: B");
        const auto& donors = m_ui->view<ReplicatesView>("replicates");
        QVERIFY(donors.title().startsWith(gene));
        double gain = 0;
        for (const ReplicatesView::Point& point : donors.points())
            gain += point.value * (point.inA ? 1 : -1) / static_cast<double>(donors.points().size());
        QVERIFY(gain > 1);

        run("enrich", {{"ranking", m_ui->entry().results.back().id}, {"sets", "gene-signatures"}});
        QVERIFY(
            m_ui->view<GridView>("grid").table().value_or(Table()).column("set").texts.contains("Type I interferon"));
        m_ui->checkExport("grid");
    }

    void noPathwayIsSaidSo()
    {
        run("compare", {{"by", "condition"}, {"a", "stim"}});
        const QString comparison = m_ui->entry().results.back().id;
        run("enrich", {{"ranking", comparison}});
        QVERIFY(m_ui->view<BarsView>("bars").table().value_or(Table()).rowCount() > 3);
        run("enrich", {{"ranking", comparison}, {"sets", "human-immune"}});
        QVERIFY(m_ui->view<BarsView>("bars").isEmpty());
    }
};

TISSUARY_TEST(PatientsTest)
#include "PatientsTest.moc"
