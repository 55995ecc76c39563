#include "core/methods/Analyses.h"
#include "core/regions/GeoJson.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/RegionMeasures.h"
#include "widgets/document/Variables.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/RegionActions.h"

#include <QLabel>

using namespace tissuary;
using namespace tissuary::testing;

class MarginTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_ui;

    QPoint pxOf(const QPointF& point) { return m_ui->view("tissue").viewport().sceneToPx().map(point).toPoint(); }
    const Shape& shape() { return m_ui->entry().regions.at(m_ui->entry().regions.size() - 1).region.shape; }

    /// Chooses from the menu of a right click there.
    void rightClick(const QPointF& point, const QString& text)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, pxOf(point), m_ui->view("tissue").mapToGlobal(pxOf(point)));
        QApplication::sendEvent(&m_ui->view("tissue"), &event);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu != nullptr);
        const QList<QAction*> actions = menu->findChildren<QAction*>();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(text));
        (*found)->trigger();
        menu->close();
        m_ui->settle();
    }

    double distanceOf(int cell)
    {
        return m_ui->entry().result()->piece("distance").table.columns.front().numbers[cell];
    }

private slots:
    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->document().addDataset(PlantedDisc(8000).dataset);
        m_ui->settle();
    }

    void cleanup() { m_ui.reset(); }

    void aRightClickOnAGroupGivesItsMarginAndItsRegion()
    {
        rightClick(2 * PlantedDisc::centreUm, "Make a region of it");
        QVERIFY(std::abs((shape().area() / (std::numbers::pi * 1400 * 1400)) - 1) < 0.03);
        m_ui->document().undoStack().undo();
        rightClick(2 * PlantedDisc::centreUm, "Measure its margin");
        QVERIFY(std::abs(distanceOf(0) - PlantedDisc(8000).distances[0]) < 20);
        const Table trend = m_ui->view<View>("trends").table().value_or(Table());
        const std::vector<double>& immune = trend.column("Immune cells").numbers;
        const double peak = trend.columns[0].numbers[std::ranges::max_element(immune) - immune.begin()];
        QVERIFY(peak > 0 && peak < 500);

        Driver::drag(m_ui->view("tissue"), {pxOf({400, 3000}), pxOf({800, 3000}), pxOf({1000, 3000})});
        m_ui->settle();
        QVERIFY(std::abs(m_ui->entry().result()->run.parameters["width"].toDouble() - 200) < 30);
        m_ui->trigger("adoptBands");
        QCOMPARE(m_ui->entry().regions.size(), 4U);
    }

    void cornersAreMovedAddedAndRemovedAndTheMarginFollows()
    {
        drawRegion(m_ui->document(), 0, Shape::ofOutline({{1000, 1000}, {3000, 1000}, {3000, 3000}, {1000, 3000}}),
                   SelectMode::Replace);
        rightClick({2000, 2000}, "Measure its margin");
        const std::vector<QPointF>& cells = m_ui->entry().dataset->sections[0].fullResPx;
        const auto cell = static_cast<int>(
            std::ranges::min_element(cells, {}, [](const QPointF& px) { return QLineF(px, {3500, 3500}).length(); }) -
            cells.begin());
        QVERIFY(distanceOf(cell) > 300);
        Driver::drag(m_ui->view("tissue"), {pxOf({3000, 3000}), pxOf({4000, 4000}), pxOf({5000, 5000})});
        m_ui->settle();
        QVERIFY(distanceOf(cell) < 0);
        m_ui->document().undoStack().undo();
        m_ui->settle();
        QVERIFY(distanceOf(cell) > 300);

        Driver::drag(m_ui->view("tissue"), {pxOf({2000, 1000}), pxOf({2000, 700}), pxOf({2000, 500})},
                     Qt::ShiftModifier);
        QCOMPARE(shape().rings()[0].size(), 5U);
        Driver::click(m_ui->view("tissue"), pxOf({1000, 3000}), Qt::ShiftModifier);
        QCOMPARE(shape().rings()[0].size(), 4U);
    }

    void regionsAreCombinedMeasuredAndImportedOnce()
    {
        Document& document = m_ui->document();
        for (const double x : {1000.0, 4000.0})
            drawRegion(document, 0, Shape::ofOutline({{x, 1000}, {x + 1000, 1000}, {x + 1000, 2000}, {x, 2000}}),
                       SelectMode::Replace);
        rightClick({1500, 1500}, "Merge with the others of its class");
        const Table measured = measuredRegions(m_ui->entry());
        QCOMPARE(measured.column("Area (mm²)").numbers.items(), std::vector{0.5});
        QCOMPARE(measured.column("Perimeter (µm)").numbers.items(), std::vector{4000.0});
        rightClick({1500, 1500}, "Split into its pieces");
        QCOMPARE(m_ui->entry().regions.size(), 2U);
        const Scratch scratch;
        const QString file = scratch.write(
            "regions.geojson", toGeoJson({.regions = {{shape().expanded(100), "Stroma"}}, .classColours = {}}));
        m_ui->open(file);
        m_ui->open(file);
        QCOMPARE(m_ui->entry().regions.size(), 3U);
        chooseRegion(document, 1);
        subtractRegion(document);
        QVERIFY(std::abs((shape().area() / (4e5 + (std::numbers::pi * 1e4))) - 1) < 0.01);
    }

    void rulersAndCountsAreKept()
    {
        m_ui->trigger("rulerTool");
        for (const double y : {1000.0, 2000.0})
            Driver::drag(m_ui->view("tissue"), {pxOf({1000, y}), pxOf({2000, y}), pxOf({3000, y})});
        m_ui->trigger("countTool");
        for (const double x : {1000.0, 2000.0, 3000.0})
            Driver::click(m_ui->view("tissue"), pxOf({x, 4000}));
        Driver::click(m_ui->view("tissue"), pxOf({2000, 4000}), Qt::ShiftModifier);
        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        const Table measured = measuredRegions(m_ui->entry());
        QVERIFY(std::abs(measured.column("Length (µm)").numbers[1] - 1000) < 10);
        QCOMPARE(measured.column("Points").numbers[2], 2.0);
        m_ui.reset();
    }

    void candidatesArriveAsRegionsToAccept()
    {
        m_ui->window().session().run(*findAnalysis("aggregates"), {.dataset = {}, .values = {{"label", "type"}}});
        m_ui->settle();
        rightClick(2 * PlantedDisc::clumpUm, "Accept as TLS");
        QCOMPARE(m_ui->entry().regions.at(0).className(), "TLS");
    }

    void nucleiAskForThePixelSizeAndAreDrawnAndSaved()
    {
        const PlantedNuclei planted(1500);
        planted.dataset->sections[0].umPerFullResPx.reset();
        m_ui->document().addDataset(planted.dataset);
        m_ui->trigger("nuclei");
        m_ui->answer("Apply");
        QTRY_VERIFY(m_ui->child<QLabel>("preview") != nullptr && !m_ui->child<QLabel>("preview")->pixmap().isNull());
        m_ui->answer("Detect nuclei");
        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        CanvasView& tissue = m_ui->view("tissue");
        tissue.zoom(0.5, tissue.rect().center());
        QTRY_COMPARE(tissue.scene().rasters.size(), 1U);
        tissue.zoom(8, tissue.rect().center());
        QVERIFY(tissue.scene().rasters.empty() && tissue.scene().polygons.size() > 20);

        m_ui->trigger("wandTool");
        tissue.zoom(6, pxOf(planted.centres[1224]));
        Driver::click(tissue, pxOf(planted.centres[1224]));
        m_ui->settle();
        QCOMPARE(measuredRegions(m_ui->entry()).column("Nuclei").numbers[0], 1.0);
        m_ui.reset();
    }

    void anOverlayAndTheGenomeNameWhatTheyShow()
    {
        m_ui->document().addDataset(plantedTumour(300, 1));
        const Colours both = m_ui->document().resolve(colouringTyped("CD3E, A2M", m_ui->entry()).value_or(Colouring()));
        QCOMPARE(both.legend.labels(), QStringList({"CD3E only", "A2M only", "CD3E + A2M"}));
        for (int cell = 1; cell < 300; cell += 3)
            QVERIFY(both.codes[cell] == -1 || both.codes[cell] == 1);
        m_ui->trigger("clones");
        m_ui->answer("Find");
        const Table map = m_ui->view<View>("genome").table().value_or(Table());
        std::array<double, 2> sums{};
        for (int row = 0; row < map.rowCount(); ++row)
            sums.at(map.columns[0].codes[row]) += map.column("chr3_5").numbers[row];
        QVERIFY(std::abs(sums[0] / 100) < 0.1 && sums[1] / 200 < -0.3);
    }
};

TISSUARY_TEST(MarginTest)
#include "MarginTest.moc"
