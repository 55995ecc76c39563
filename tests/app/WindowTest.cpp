#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Testing.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/forms/AnalysisDialog.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/ColourSearch.h"
#include "widgets/panels/RowList.h"
#include "widgets/theme/Palettes.h"
#include "widgets/workspace/ViewKinds.h"

#include "widgets/canvas/Overview.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/theme/NumberBox.h"
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>
#include <span>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Driver> m_ui;

    QString section() const { return m_folder.filePath("planted"); }
    CanvasView& tissue() { return m_ui->view("tissue"); }
    QPoint pxOf(const QPointF& fullResPx) { return tissue().viewport().sceneToPx().map(fullResPx).toPoint(); }
    QPoint pxOf(int spot) { return pxOf(Planted::fullResPx(spot)); }

    /// Fills in the form and presses its button.
    void startFit()
    {
        QTest::mouseClick(m_ui->child<QPushButton>("mainAnalysis"), Qt::LeftButton);
        auto* dialog = m_ui->child<AnalysisDialog>();
        auto* markers = dialog->findChild<QComboBox*>("markers");
        markers->insertItem(0, "markers.csv", section() + "/markers.csv");
        markers->setCurrentIndex(0);
        dialog->findChild<QDoubleSpinBox*>("hubs")->setValue(3);
        QTest::mouseClick(dialog->findChild<QPushButton*>("accept"), Qt::LeftButton);
        m_ui->window().activateWindow();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::sendPostedEvents(&m_ui->document().jobs());
    }

    void fit()
    {
        startFit();
        m_ui->settle();
        QVERIFY2(m_ui->entry().result(), qPrintable(m_ui->window().banner().text()));
        // Hubs open as territories. These tests follow single spots.
        QCOMPARE(tissue().scene().areas.size(), 3U);
        m_ui->trigger("showTerritories");
        m_ui->settle();
    }

    /// How many of a view's points are drawn at full strength.
    static int litCount(const CanvasView& view)
    {
        const PointLayer points = view.scene().points.value_or(PointLayer());
        return static_cast<int>(
            std::ranges::count_if(points.cloud->colours, [](QRgb colour) { return qAlpha(colour) == 255; }));
    }

    void expectBandSelected(int type)
    {
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QCOMPARE(m_ui->entry().selection.contains(spot), Planted::typeOf(spot) == type);
        QCOMPARE(litCount(tissue()), 60);
        QCOMPARE(litCount(m_ui->view("embedding")), 60);
        const std::vector<CompositionView::Bar>& bars = m_ui->view<CompositionView>("composition").bars();
        QVERIFY(bars.back().shares[type] > 0.85);
        for (int hub = 0; hub < 3; ++hub)
            QCOMPARE(bars[hub].lit, hub == hubOfBand(type));
    }

    int hubOfBand(int type) { return m_ui->entry().groups()->codes[(6 * type) + 2]; }

private slots:
    void initTestCase() { Planted::write(section()); }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open(section());
        QVERIFY2(m_ui->document().current(), qPrintable(m_ui->window().banner().text()));
    }

    void cleanup() { m_ui.reset(); }

    void spotsFallOnTheRightPixelsOnScreenAndOnPaper()
    {
        m_ui->document().setAppearance({.trueSize = true, .spotOpacity = 1});
        m_ui->document().setColouring({Colouring::Source::Gene, 0});
        for (const int notches : {0, 3}) {
            Driver::wheel(tissue(), pxOf(QPointF(1000, 400)), notches);
            const double radiusPx = 27.5 * tissue().viewport().pxPerUnit; // A 55 µm spot at 1 µm a pixel.
            const QRegion clear = QRegion(tissue().rect().adjusted(30, 30, -30, -60)) -
                                  tissue().findChild<Overview*>()->geometry().adjusted(-30, -30, 30, 30);
            for (const QImage& picture : {m_ui->screenshot(tissue()), toImage(tissue().drawing(), 1)}) {
                int checked = 0;
                int painted = 0;
                int bare = 0;
                for (int spot = 0; spot < Planted::spotCount; ++spot) {
                    if (!clear.contains(pxOf(spot)))
                        continue;
                    const QPoint inside = pxOf(spot) + QPoint(static_cast<int>(radiusPx) - 2, 0);
                    const QPoint outside = pxOf(spot) + QPoint(static_cast<int>(radiusPx) + 2, 0);
                    // High values have their full colour, and zeros leave the stain as it is.
                    const Colours& colours = m_ui->entry().colours;
                    if (colours.values[spot] >= colours.legend.scale->high / 2) {
                        QVERIFY(colourDistance(picture.pixel(inside), colours.rgb[spot]) <= 3);
                        ++painted;
                    } else if (const QPointF under = tissue().viewport().toScene(inside);
                               colours.values[spot] == 0 && std::abs(under.x() - 1000) > 10 &&
                               std::abs(under.y() - 400) > 10) {
                        QVERIFY(colourDistance(picture.pixel(inside), Planted::stainAt(under).rgb()) <= 3);
                        ++bare;
                    }
                    const QPointF ground = tissue().viewport().toScene(outside);
                    if (std::abs(ground.x() - 1000) > 10 && std::abs(ground.y() - 400) > 10)
                        QVERIFY(colourDistance(picture.pixel(outside), Planted::stainAt(ground).rgb()) <= 3);
                    ++checked;
                }
                QVERIFY(checked > 40 && painted > 5 && bare > 0);
            }
        }
    }

    void wheelZoomsAboutThePointerAndDraggingPans()
    {
        const QPoint held = pxOf(40);
        const double before = tissue().viewport().pxPerUnit;
        Driver::wheel(tissue(), held, 2);
        QVERIFY(tissue().viewport().pxPerUnit > 1.5 * before);
        QVERIFY((pxOf(40) - held).manhattanLength() <= 2);
        const QPoint start = pxOf(40);
        Driver::drag(tissue(), {start, start + QPoint(30, -20)});
        QCOMPARE(pxOf(40), start + QPoint(30, -20));
        QTest::keyClick(&tissue(), Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(pxOf(40), held);
        Driver::hover(tissue(), held);
        QCOMPARE(m_ui->entry().hovered, 40);
    }

    void lassoShowsInEveryViewAndCanBeUndone()
    {
        fit();
        m_ui->trigger("lassoTool");
        Driver::drag(tissue(), {pxOf({350, 100}), pxOf({1005, 100}), pxOf({1005, 1020}), pxOf({350, 1020})});
        expectBandSelected(0);
        Driver::drag(tissue(), {pxOf({350, 100}), pxOf({1005, 100}), pxOf({1005, 210}), pxOf({350, 210})},
                     Qt::AltModifier);
        QCOMPARE(m_ui->entry().selection.count(), 54);
        m_ui->document().undoStack().undo();
        expectBandSelected(0);
        m_ui->document().undoStack().undo();
        QCOMPARE(litCount(m_ui->view("embedding")), Planted::spotCount);
    }

    void aClickOnAHubAnywhereShowsEverywhere()
    {
        fit();
        QTest::mouseClick(&tissue(), Qt::LeftButton, {}, pxOf(8));
        expectBandSelected(1);

        auto* legend = m_ui->child<RowList>("legend");
        const QAbstractItemModelTester tester(legend->model());
        QTest::mouseClick(legend->viewport(), Qt::LeftButton, {},
                          legend->visualRect(legend->model()->index(hubOfBand(2), 0)).center());
        expectBandSelected(2);

        auto& chart = m_ui->view<CompositionView>("composition");
        m_ui->settle();
        const QPoint bar = chart.barCentre(hubOfBand(0));
        QTest::mouseClick(chart.childAt(bar), Qt::LeftButton, {}, bar);
        expectBandSelected(0);

        CanvasView& map = m_ui->view("embedding");
        const Table& umap = m_ui->entry().piece(&ResultLayout::embedding)->table;
        const QPointF spot(umap.columns[0].numbers[45], -umap.columns[1].numbers[45]);
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.viewport().sceneToPx().map(spot).toPoint());
        expectBandSelected(1);
    }

    void territoriesAndPiesShowTheResult()
    {
        fit();
        m_ui->trigger("showTerritories");
        m_ui->settle();
        QCOMPARE(tissue().scene().areas.size(), 3U);
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QVERIFY(
                tissue().scene().areas[m_ui->entry().groups()->codes[spot]].path.contains(Planted::fullResPx(spot)));

        m_ui->document().setAppearance({.spotOpacity = 1});
        m_ui->document().setColouring({Colouring::Source::Pies});
        QVERIFY(tissue().scene().pies);
        for (const QImage& picture : {m_ui->screenshot(tissue()), toImage(tissue().drawing(), 1)}) {
            for (const int spot : {38, 45, 51})
                QVERIFY(colourDistance(picture.pixel(pxOf(spot) + QPoint(0, 4)), partColour(Planted::typeOf(spot))) <=
                        3);
        }
    }

    void searchColoursByGeneAndLettersDoNotFireKeys()
    {
        auto* search = m_ui->child<ColourSearch>();
        QTest::keyClick(&tissue(), Qt::Key_F, Qt::ControlModifier);
        QVERIFY(search->hasFocus());
        const QSignalSpy missing(search, &ColourSearch::notFound);
        QTest::keyClicks(search, "dfs\r");
        QCOMPARE(missing.size(), 1);
        QVERIFY(m_ui->document().appearance() == Appearance());
        search->setText("ENE1");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(missing.size(), 2);
        QVERIFY(m_ui->document().appearance() == Appearance());
        search->setText("gene12");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(m_ui->entry().colours.legend.title, "GENE12");
        const Matrix& counts = *m_ui->entry().dataset->matrix;
        QCOMPARE(m_ui->entry().colours.values[7],
                 static_cast<float>(std::log1p(1e4 * counts.featureValues(12)[7] / counts.totals()[7])));
    }

    void eitherMarkMakesAHalfInAnyLocale()
    {
        for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
            for (const auto& [typed, decimals, value] :
                 {std::tuple("0,5", 2, 0.5), {"0.5", 2, 0.5}, {"0,5", 0, 0}, {"0.5", 0, 0}}) {
                NumberBox box;
                box.setLocale(language);
                box.setDecimals(decimals);
                box.selectAll();
                QTest::keyClicks(&box, QLatin1StringView(typed));
                box.interpretText();
                QCOMPARE(box.value(), value);
            }
        }
    }

    void namesReachHubsAndExportedTables()
    {
        fit();
        QVERIFY(m_ui->entry().result()->warnings.join(u' ').contains("ABSENT1"));
        QVERIFY(rename(m_ui->document(), Named::CellState, 0, "Tumour"));
        QVERIFY(!rename(m_ui->document(), Named::CellState, 1, "Tumour"));
        QCOMPARE(m_ui->entry().groups()->text(2), "Tumour");
        m_ui->window().session().exportResult(m_folder.filePath("tables"));
        m_ui->settle();
        QFile file(m_folder.filePath("tables/proportions.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readLine().trimmed(), "id,Tumour,Beta,<b>Gamma</b>,Unexplained");
        m_ui->document().undoStack().undo();
        QCOMPARE(m_ui->entry().groups()->text(2), "Alpha");
    }

    void badInputIsExplainedAndTheWorkStays()
    {
        const DatasetPtr open = m_ui->entry().dataset;
        const QString broken = m_folder.filePath("broken");
        Planted::write(broken);
        QVERIFY(QFile::resize(broken + "/filtered_feature_bc_matrix/matrix.mtx", 9000));
        m_ui->open(broken);
        QVERIFY(m_ui->window().banner().isVisible());
        QVERIFY(m_ui->window().banner().text().contains("matrix.mtx"));
        QCOMPARE(m_ui->entry().dataset, open);
        QCOMPARE(tissue().title(), "planted");
    }

    void cancellingLeavesNoResult()
    {
        startFit();
        const JobPtr job = m_ui->document().jobs().running().front();
        QTest::mouseClick(m_ui->child<QPushButton>("cancelJob"), Qt::LeftButton);
        m_ui->settle();
        QCOMPARE(job->outcome, Job::Outcome::Cancelled);
        QVERIFY(!m_ui->entry().result() && !m_ui->window().banner().isVisible());
        fit();
    }

    void jobsBeyondTwoAreCancelledFromAMenu()
    {
        std::vector<JobPtr> jobs;
        for (const QString& title : QStringList{"A", "B", "C"}) {
            jobs.push_back(m_ui->document().jobs().start(
                title,
                [](Progress& progress) {
                    while (!progress.isCancelled())
                        QThread::msleep(5);
                    return true;
                },
                [](bool) {}));
        }
        auto* more = m_ui->child<QPushButton>("moreJobs");
        QTRY_VERIFY(more->isVisible());
        QCOMPARE(more->text(), "1 more");
        emit more->menu()->aboutToShow();
        QCOMPARE(more->menu()->actions().size(), 1);
        more->menu()->actions().front()->trigger();
        QTRY_VERIFY(!more->isVisible());
        QVERIFY(jobs[2]->progress.isCancelled() && !jobs[0]->progress.isCancelled());
        m_ui->document().jobs().cancelAll();
    }

    void quittingInMidFitAsksFirst()
    {
        startFit();
        const JobPtr job = m_ui->document().jobs().running().front();
        m_ui->window().close();
        m_ui->answer("Keep running");
        m_ui->settle();
        QVERIFY(m_ui->window().isVisible());
        QCOMPARE(job->outcome, Job::Outcome::Finished);
    }

    void closingInMidFitStopsIt()
    {
        startFit();
        const JobPtr job = m_ui->document().jobs().running().front();
        QTRY_VERIFY_WITH_TIMEOUT(job->progress.state().preview, 600'000);
        m_ui.reset();
        QCOMPARE(job.use_count(), 1);
    }

    void viewsSplitMaximiseAndClose()
    {
        Workspace& workspace = m_ui->window().workspace();
        ViewCard* second = workspace.split(workspace.card("tissue"), Qt::Vertical, "tissue");
        workspace.maximise(second);
        m_ui->settle();
        QCOMPARE(second->size(), workspace.size());
        workspace.closeCard(second);
        QCOMPARE(workspace.cards().size(), 3);
        const QPointF between(480, 170);
        const QImage picture = m_ui->screenshot(tissue());
        QVERIFY(colourDistance(picture.pixel(pxOf(between)), Planted::stainAt(between).rgb()) <= 3);
    }

    void realSectionIsFittedInTheWindow()
    {
        REQUIRE_TEST_DATA();
        m_ui->open(dataPath("visium_colorectal"));
        m_ui->window().session().run(*findAnalysis("deconvolve"),
                                     {.dataset = {}, .values = {{"markers", "human-tumour"}}});
        m_ui->settle();
        QVERIFY(!tissue().scene().areas.empty());
        m_ui->trigger("showTerritories");
        m_ui->settle();
        QCOMPARE(litCount(tissue()), 3106);
        QCOMPARE(litCount(m_ui->view("embedding")), 3106);
        QCOMPARE(m_ui->document().entries().size(), 2U);
    }
};

TISSUARY_TEST(WindowTest)
#include "WindowTest.moc"
