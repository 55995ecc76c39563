#include "core/methods/Analyses.h"
#include "core/simulate/Lineages.h"
#include "tests/support/Reopening.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/EmbeddingView.h"
#include "widgets/canvas/layers/TrajectoryLayer.h"
#include "widgets/charts/IntervalView.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/methods/decipher/PathCurvesView.h"
#include "widgets/methods/decipher/PeakMapView.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/GroupEdits.h"
#include "widgets/panels/PathMenu.h"
#include "widgets/workspace/Workspaces.h"
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QSlider>
#include <QTableView>

using namespace tissuary;
using namespace tissuary::testing;

class CellsTest : public QObject {
    Q_OBJECT

    SimulatedLineages m_made;
    std::unique_ptr<Driver> m_ui;

    void map()
    {
        m_ui->window().session().run(*findAnalysis("trajectories"),
                                     {.dataset = {}, .values = {{"condition", "condition"}, {"seeds", 1}}});
        m_ui->settle();
        QCOMPARE(m_ui->window().banner().text(), "");
    }

    int cellAt(double time, int condition) const
    {
        int nearest = condition;
        for (int cell = condition; cell < 800; cell += 2)
            nearest = std::abs(m_made.times[cell] - time) < std::abs(m_made.times[nearest] - time) ? cell : nearest;
        return nearest;
    }

    QPoint pxAt(double time, int condition)
    {
        const std::vector<Column>& axes = m_ui->entry().piece(&ResultLayout::embedding)->table.columns;
        const int cell = cellAt(time, condition);
        return m_ui->view("embedding")
            .viewport()
            .sceneToPx()
            .map(QPointF(axes[0].numbers[cell], -axes[1].numbers[cell]))
            .toPoint();
    }

private slots:
    void init()
    {
        Progress progress;
        m_made = simulateLineages({.cells = 800, .genes = 300}, progress);
        m_ui = std::make_unique<Driver>();
        m_ui->document().addDataset(m_made.dataset);
        m_ui->settle();
    }

    void cleanup() { m_ui.reset(); }

    void clustersAreRenamedMergedSplitAndUndone()
    {
        m_ui->trigger("cluster");
        m_ui->answer("Cluster");
        const Column before = *m_ui->entry().groups();
        QVERIFY(rename(m_ui->document(), Named::Group, 2, "Third"));
        const QRgb colour = m_ui->entry().colourOf(Named::Group, 2);
        QMenu menu;
        offerGroupEdits(m_ui->document(), 0, menu);
        menu.findChild<QMenu*>()->actions().at(1)->trigger();
        m_ui->settle();
        QCOMPARE(m_ui->entry().results.size(), 1U);
        const Column merged = *m_ui->entry().groups();
        for (int cell = 0; cell < 800; ++cell)
            QCOMPARE(merged.text(cell) == "Third", before.codes[cell] == 0 || before.codes[cell] == 2);
        QCOMPARE(m_ui->entry().colourOf(Named::Group, 1), colour);
        QMenu again;
        offerGroupEdits(m_ui->document(), 0, again);
        again.actions().at(1)->trigger();
        m_ui->settle();
        QCOMPARE(m_ui->entry().groups()->categories.first(), "2a");
        m_ui->document().undoStack().undo();
        m_ui->document().undoStack().undo();
        QCOMPARE(m_ui->entry().groups()->codes, before.codes);
    }

    void aClickMovesTheRootOfBranches()
    {
        m_ui->window().session().run(*findAnalysis("branches"),
                                     {.dataset = {}, .values = {{"label", "stage"}, {"start", "stem"}}});
        m_ui->settle();
        const auto timeAt = [this](double time) {
            return m_ui->entry().result()->piece("pseudotime").table.columns.front().numbers[cellAt(time, 0)];
        };
        QVERIFY(timeAt(0.1) < timeAt(0.9));
        QVERIFY(rename(m_ui->document(), Named::Group, 0, "Mine"));
        QCOMPARE(pathsOf(m_ui->entry()).at(0).name, "Mine");
        m_ui->press(Qt::Key_J);
        Driver::click(m_ui->view("embedding"), pxAt(0.98, 0));
        m_ui->settle();
        QVERIFY(timeAt(0.1) > timeAt(0.9));
        m_ui->document().undoStack().undo();
        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        QVERIFY(timeAt(0.1) < timeAt(0.9));
        m_ui.reset();
    }

    void aBranchPointShowsTheGenesThatLead()
    {
        REQUIRE_TEST_DATA();
        m_ui->document().addDataset(realData("worm_neurons/worm_neurons.h5ad"));
        m_ui->window().session().run(*findAnalysis("branches"), {});
        m_ui->settle();
        for (EmbeddingView* map : m_ui->window().workspace().findChildren<EmbeddingView*>()) {
            m_ui->document().select({});
            const auto fork = std::ranges::find(map->scene().marks, Mark::Shape::Diamond, &Mark::shape);
            QVERIFY(fork != map->scene().marks.end());
            Driver::click(*map, map->viewport().sceneToPx().map(fork->position).toPoint());

            const Column after = m_ui->view<View>("table").table()->column("after");
            QCOMPARE(after.text(0), m_ui->entry().result()->piece("branch_points").table.column("after").text(0));
            // The genes of the branch that ends there follow those that lead away from it.
            const Column branch = m_ui->view<View>("table").table()->column("branch");
            for (int row = 0; row < after.size(); ++row)
                QVERIFY(after.text(row) == after.text(0) || branch.text(row) == after.text(0));
            QVERIFY(m_ui->entry().selection.count() >= 60);
        }
    }

    void theMapInThreeDimensionsTurns()
    {
        m_ui->trigger("cluster");
        m_ui->answer("Cluster");
        m_ui->window().workspace().card("embedding")->setSetting("map", "cluster/umap_3d");
        CanvasView& map = m_ui->view("embedding");
        const std::vector<QPointF> before = map.scene().points->cloud->positions;
        Driver::drag(map, {{50, 50}, {150, 60}});
        QVERIFY(map.scene().points->cloud->positions != before && map.isFitted());
        QCOMPARE(map.scene().points->cloud->positions.size(), 800U);
    }

    void aClickedPathIsFollowedAndSaved()
    {
        map();
        m_ui->press(Qt::Key_J);
        Driver::click(m_ui->view("embedding"), pxAt(0, 1));
        Driver::click(m_ui->view("embedding"), pxAt(0.98, 1));
        m_ui->settle();
        QCOMPARE(pathsOf(m_ui->entry()).size(), 1U);

        m_ui->document().setColouring(*colouringOf("label:mutation", m_ui->entry()));
        m_ui->settle();
        auto& curves = m_ui->view<PathCurvesView>("paths");
        const std::vector<double> shares = curves.table()->column("mean").numbers;
        QVERIFY(shares.front() < 0.3 && shares.back() > 0.7);
        Driver::hover(*curves.childAt(curves.rect().center()), curves.toPx(0.5, 0.5).toPoint());
        QVERIFY(std::ranges::count(m_ui->entry().spotlight, true) > 15);
        for (int cell = 0; cell < 800; ++cell)
            QVERIFY(!m_ui->entry().isLit(cell) || (cell % 2 == 1 && std::abs(m_made.times[cell] - 0.5) < 0.25));

        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        QCOMPARE(m_ui->view<PathCurvesView>("paths").table()->column("mean").numbers, shares);
        const QPointF start = m_ui->view("embedding").viewport().toScene(pxAt(0, 1));
        QCOMPARE(decodedLines(*m_ui->entry().result(), {start.x(), -start.y()}, {}).at(1).name, "AVP");
        m_ui.reset();
    }

    void aPathIsSweptRenamedAndDeletedByItself()
    {
        m_ui->window().session().run(
            *findAnalysis("trajectories"),
            {.dataset = {}, .values = {{"seeds", 1}, {"path", QStringList{"stage=stem:mature|Mine", "gene=AVP:MPO"}}}});
        m_ui->settle();
        QCOMPARE(pathsOf(m_ui->entry()).at(0).name, "Mine");
        m_ui->child<QSlider>("timeStep")->setValue(51);
        QVERIFY(std::ranges::count(m_ui->entry().spotlight, true) > 15);
        for (int cell = 0; cell < 800; ++cell)
            QCOMPARE(m_ui->entry().isLit(cell),
                     std::abs(pathsOf(m_ui->entry())[0].times->numbers[cell] - 0.5) <= timeReach);
        const auto frame = [film = sweepOf(m_ui->entry(), 0)](int number) {
            QImage image(640, 560, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            film.frame(number).paint(painter, 1);
            return image.copy(0, 40, image.width(), image.height() - 40);
        };
        QVERIFY(frame(0) != frame(90));
        QMenu menu;
        offerPathEdits(m_ui->document(), 0, menu);
        menu.actions().last()->trigger();
        m_ui->settle();
        QCOMPARE(pathsOf(m_ui->entry()).size(), 1U);
        QCOMPARE(pathsOf(m_ui->entry()).at(0).name, "AVP to MPO");
    }

    void aDrawnPathRunsAsDrawn()
    {
        map();
        m_ui->trigger("pathTool");
        QList<QPoint> trail;
        for (int step = 10; step >= 0; --step)
            trail << pxAt(step / 10.0, 0);
        Driver::drag(m_ui->view("embedding"), trail);
        m_ui->settle();
        const std::vector<double>& times = pathsOf(m_ui->entry()).at(0).times->numbers;
        QVERIFY(times[cellAt(0.9, 0)] < 0.3 && times[cellAt(0.1, 0)] > 0.7);
    }

    void theRankedTableOpensBothCurves()
    {
        map();
        m_ui->trigger("addPath");
        m_ui->child<QComboBox>("by")->setCurrentText("stage");
        m_ui->answer("Add");
        m_ui->window().workspace().findChild<QTableView*>()->selectRow(1);
        m_ui->settle();
        QVERIFY(m_made.disrupted[m_ui->entry().colouring.index]);
        const Table curves = *m_ui->view<PathCurvesView>("paths").table();
        QCOMPARE(curves.column("path").texts.last(), "stem to mature, diseased");
        const Table& patterns = m_ui->entry().piece(&ResultLayout::bands)->table;
        const auto first =
            static_cast<int>(41 * patterns.column("gene").categories.indexOf(m_ui->entry().colours.legend.title));
        for (int step = 0; step < 41; ++step)
            QVERIFY(std::abs(curves.column("upper").numbers[step] / patterns.column("upper").numbers[first + step] -
                             1) < 1e-3);
        const QStringList peaks = m_ui->view<PeakMapView>("peaks").table()->column("gene").texts;
        QVERIFY(peaks.indexOf("CD34") >= 0 && peaks.indexOf("CD34") < peaks.indexOf("MPO") &&
                peaks.indexOf("MPO") < peaks.indexOf("LYZ"));
        QCOMPARE(std::ranges::count_if(AnalysisChoices(m_ui->document()).inputs, &Input::ranking), 1);

        m_ui->trigger("adjustPaths");
        m_ui->child<QComboBox>("condition")->setCurrentIndex(0);
        m_ui->answer("Apply");
        QCOMPARE(pathsOf(m_ui->entry()).size(), 1U);
    }

    void aSliderStepsThroughTheStages()
    {
        m_ui->child<QSlider>("timeStep")->setValue(2);
        for (int cell = 0; cell < 800; ++cell)
            QCOMPARE(m_ui->entry().isLit(cell), m_made.dataset->annotations.column("stage").codes[cell] == 1);
    }

    void aVolumeSelectsItsGroup()
    {
        m_ui->trigger("diversity");
        m_ui->answer("Measure");
        auto& volumes = m_ui->view<IntervalView>("intervals");
        Driver::click(*volumes.childAt(volumes.rect().center()), {volumes.width() / 2, qRound(volumes.toPx(0, 1).y())});
        QCOMPARE(m_ui->entry().selection.label(), "diseased");
    }
};

TISSUARY_TEST(CellsTest)
#include "CellsTest.moc"
