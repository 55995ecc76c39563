#include "core/simulate/Models.h"
#include "core/data/Merge.h"
#include "core/data/genes/Panels.h"
#include "core/io/Open.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/simulate/Reprogramming.h"
#include "tests/support/Pages.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/methods/dragonnfruit/AttributionView.h"
#include "widgets/methods/dragonnfruit/LocusView.h"
#include "widgets/panels/Banner.h"
#include "widgets/workspace/ViewCard.h"
#include "widgets/workspace/Workspaces.h"
#include <qcustomplot.h>

using namespace tissuary;
using namespace tissuary::testing;

class ModelsTest : public QObject {
    Q_OBJECT

    Progress m_progress;
    std::unique_ptr<Driver> m_ui;

    void run(const QString& command, const QVariantMap& values)
    {
        m_ui->window().session().run(*findAnalysis(command), {.dataset = {}, .values = values});
    }

private slots:
    void init() { m_ui = std::make_unique<Driver>(); }
    void cleanup() { m_ui.reset(); }

    void aLineIsAlignedSlidAndAskedAbout()
    {
        const SimulatedModels made = simulateModels({.tumours = 120, .lines = 60, .genes = 300}, m_progress);
        m_ui->document().addDataset(std::make_shared<Dataset>(merged({made.tumours, made.lines}, m_progress)));
        m_ui->settle();
        m_ui->trigger("align");
        m_ui->answer("Align");
        const ResultPtr result = m_ui->entry().result();
        m_ui->window().workspace().setViews({{"view", "alignment"}});
        m_ui->settle();
        CanvasView& map = m_ui->view("alignment");
        map.findChild<QSlider*>("morph")->setValue(25);
        const auto xIn = [&result](const QString& piece) { return result->piece(piece).table.column("x").numbers[7]; };
        QVERIFY(std::abs(map.table()->column("x").numbers[7] - ((0.75 * xIn("umap_before")) + (0.25 * xIn("umap")))) <
                1e-6);

        m_ui->document().select(Selection::ofMembers(180, {130}, "My line"));
        m_ui->trigger("askSelection");
        m_ui->settle();
        QCOMPARE(m_ui->view<View>("points").title(), "My line as tumours");
        const Table changes = *m_ui->view<View>("points").table();
        const int gene = made.lines->features.find(changes.column("gene").text(0)).value_or(-1);
        QVERIFY(std::abs(changes.column("observed").numbers[0] - made.lines->matrix->featureValues(gene)[10]) < 1e-4);
        QVERIFY(!m_ui->view<View>("volcano").isEmpty());
        m_ui->trigger("enrich");
        QVERIFY(m_ui->child<QComboBox>("ranking")->currentText().startsWith("Aligned with"));
        m_ui->answer("Cancel");

        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        QCOMPARE(m_ui->view<View>("points").table()->column("change").numbers, changes.column("change").numbers);
        m_ui->window().workspaces().open("alignment");
        QCOMPARE(m_ui->view("alignment").title(), "25% aligned");
        m_ui.reset();
    }

    void theChartsOfAnAlignmentCountEveryCallAndExplainTheirRings()
    {
        REQUIRE_TEST_DATA()
        const auto input = [](const QString& name) {
            return OpenOptions{.path = dataPath("tumours_cell_lines/" + name),
                               .annotationPaths = {dataPath("tumours_cell_lines/samples.csv")}};
        };
        m_ui->document().addDataset(onSharedPanel(
            openDatasets({input("tumours_log2tpm.tsv.gz"), input("cell_lines_log2tpm.csv.gz")}, m_progress),
            m_progress));
        run("align", {{"label", "lineage"}});
        m_ui->settle();
        const Dataset& dataset = *m_ui->entry().dataset;
        const Column& calls = m_ui->entry().result()->piece("calls").table.column("call");
        double far = 0;
        for (int row = 0; row < calls.size(); ++row)
            far += calls.text(row) == u"No close tumour" && !dataset.annotations.column("lineage").text(row).isEmpty()
                       ? 1
                       : 0;
        m_ui->window().workspace().setViews({{"view", "grid"}});
        m_ui->settle();
        const Table confusion = m_ui->view<View>("grid").table().value_or(Table());
        double shown = 0;
        for (int row = 0; row < confusion.rowCount(); ++row)
            shown +=
                confusion.column("label").text(row) == u"No close tumour" ? confusion.column("size").numbers[row] : 0;
        QVERIFY(far > 100);
        QCOMPARE(shown, far);

        m_ui->window().workspace().setViews({{"view", "alignment"}});
        m_ui->settle();
        QVERIFY(pageOf(*m_ui, m_ui->figureOfView())->sheet.texts().contains("labelled samples"));
    }

    void aFeatureInTheTableBecomesTheAxisOfThePlot()
    {
        const SimulatedModels made = simulateModels({.tumours = 10, .lines = 80, .genes = 100}, m_progress);
        const Scratch scratch;
        m_ui->document().addDataset(made.lines);
        run("biomarkers", {{"effects", scratch.write("effects.csv", toCsv(made.effects))},
                           {"features", scratch.write("mutations.csv", toCsv(made.mutations))},
                           {"gene", "KRAS"}});
        m_ui->settle();
        CanvasView& plot = m_ui->view("scatter");
        QCOMPARE(plot.title(), "KRAS effect against KRAS mutations");
        QCOMPARE(plot.legend().entries.size(), 7);
        m_ui->view<View>("table").findChild<QTableView*>()->selectRow(1);
        QCOMPARE(plot.title(),
                 "KRAS effect against " + m_ui->entry().result()->piece("features").table.column("feature").text(1));
    }

    void trainingStopsAndResumesAndTheLogoFollowsThePointer()
    {
        const Scratch scratch;
        Reprogramming({.cells = 200, .peaks = 200}).write(scratch.path(), m_progress);
        m_ui->open(scratch.path("fragments.tsv"));
        QCOMPARE(m_ui->child<QPushButton>("mainAnalysis")->text(), "Learn what opens chromatin…");
        run("regulation", {{"genome", scratch.path("genome.fa")},
                           {"peaks", scratch.path("peaks.bed")},
                           {"motifs", scratch.path("motifs.jaspar")},
                           {"steps", 60}});
        QTest::mouseClick(m_ui->child<QPushButton>("stopJob"), Qt::LeftButton);
        m_ui->settle();
        QCOMPARE(m_ui->entry().result()->title, "Chromatin, stopped at 2 of 60 steps");
        saveAndReopen(m_ui, scratch.path("study"));
        m_ui->trigger("resumeTraining");
        m_ui->settle();
        QCOMPARE(m_ui->entry().result()->title, "Chromatin");

        auto& locus = m_ui->view<LocusView>("locus");
        auto& cells = m_ui->view<AttributionView>("attributions");
        const std::vector<double> average = locus.table()->column("attribution").numbers;
        Driver::hover(cells.plot(), cells.toPx(cells.toData(cells.areaPx().center()).x(), 0.9).toPoint());
        const int hovered = m_ui->entry().hovered;
        QVERIFY(std::abs(m_ui->entry().result()->piece("clock").table.column("pseudotime").numbers.at(hovered) - 0.9) <
                0.03);
        QCOMPARE(locus.subtitle(), m_ui->entry().dataset->ids[hovered]);
        QVERIFY(locus.table()->column("attribution").numbers != average);

        m_ui->view<View>("table").findChild<QTableView*>()->selectRow(3);
        m_ui->settle();
        const int centre = m_ui->entry().result()->piece("loci").table.column("locus").text(3).section(u':', 1).toInt();
        QCOMPARE(locus.title(), QString("chrS:%1-%2").arg(centre - 128).arg(centre + 127));
        m_ui.reset();
    }
};

TISSUARY_TEST(ModelsTest)
#include "ModelsTest.moc"
