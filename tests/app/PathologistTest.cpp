#include "core/regions/GeoJson.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/Overview.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/CommandList.h"

#include "tests/support/SyntheticSlide.h"
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <numbers>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

/// Slides, regions and sections, through the mouse and the keys. A pixel of the planted section is a micron.
class PathologistTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    CanvasView& tissue() { return m_ui->view("tissue"); }
    QPoint px(double x, double y) { return tissue().viewport().sceneToPx().map(QPointF(x, y)).toPoint(); }
    const std::vector<RegionEntry>& regions() { return m_ui->entry().regions; }
    QRgb colourAt(double x, double y) { return m_ui->screenshot(tissue()).pixel(px(x, y)); }

    void drawFirstBand()
    {
        m_ui->press(Qt::Key_R);
        Driver::drag(tissue(), {px(350, 100), px(1005, 1020)});
    }

    void attachScan()
    {
        m_ui->open(m_scratch.path("scan.png"));
        m_ui->answer("Put it under the spots");
        m_ui->press(Qt::Key_D);
    }

    void saveThrough(const QString& command, const QString& name)
    {
        m_ui->trigger(command);
        auto* dialog = m_ui->child<QFileDialog>();
        emit dialog->fileSelected(m_scratch.path(name));
        delete dialog;
        m_ui->settle();
    }

    static bool near(double value, double expected, double share = 0.03)
    {
        return std::abs(value - expected) <= share * expected;
    }

private slots:
    void initTestCase()
    {
        Planted::write(m_scratch.path("planted"));
        Planted::write(m_scratch.path("other"));
        Planted::writeScan(m_scratch.path("scan.png"));
    }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open(m_scratch.path("planted"));
        tissue().setFocus();
    }

    void cleanup() { m_ui.reset(); }

    void aScanGoesUnderTheSpotsAndComesOffAgain()
    {
        attachScan();
        QCOMPARE(m_ui->window().banner().text(), "");
        QVERIFY(colourDistance(colourAt(1230, 670), qRgb(0, 0, 0)) <= 3);
        QVERIFY(colourDistance(colourAt(700, 300), Planted::stainAt({700, 300}).rgb()) <= 3);
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(colourDistance(colourAt(1230, 670), Planted::stainAt({1230, 670}).rgb()) <= 3);
    }

    void landmarksMoveThePictureWithItsRegions()
    {
        attachScan();
        drawFirstBand();
        const QPointF before = regions()[0].region.shape.bounds().center();
        m_ui->trigger("alignTool");
        Driver::drag(tissue(), {px(1230, 670), px(1530, 870)});
        m_ui->press(Qt::Key_M);
        QVERIFY(colourDistance(colourAt(1530, 870), qRgb(0, 0, 0)) <= 3);
        QVERIFY(QLineF(regions()[0].region.shape.bounds().center(), before + QPointF(300, 200)).length() < 8);
        QCOMPARE(m_ui->entry().dataset->sections[0].fullResPx[7], Planted::fullResPx(7));
    }

    void turningChangesOnlyTheDisplay()
    {
        attachScan();
        m_ui->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(px(2000, 500).y() > px(500, 500).y() + 100);
        QVERIFY(colourDistance(colourAt(1230, 670), qRgb(0, 0, 0)) <= 3);
        QVERIFY(colourDistance(toImage(tissue().drawing(), 1).pixel(px(1230, 670)), qRgb(0, 0, 0)) <= 3);
        drawFirstBand();
        QCOMPARE(regions().at(0).members->size(), 60U);
    }

    void theOverviewLeadsThereAndTheRulerMeasures()
    {
        auto* overview = tissue().findChild<Overview*>();
        QVERIFY(!overview->isVisible());
        Driver::wheel(tissue(), px(600, 300), 5);
        QVERIFY(overview->isVisible());
        Driver::click(*overview, overview->toPx({1800, 800}).toPoint());
        QVERIFY(QLineF(tissue().viewport().centre, {1800, 800}).length() < 20);

        m_ui->press(Qt::Key_L);
        Driver::drag(tissue(), {px(1650, 700), px(1890, 880)});
        const QString label = tissue().scene().segments.at(0).text;
        QVERIFY2(label.endsWith(" µm") && near(label.chopped(3).toDouble(), 300, 0.01), qPrintable(label));
    }

    void brightnessChangesThePictureAndSaysSo()
    {
        m_ui->press(Qt::Key_D);
        const QRgb before = colourAt(1500, 800);
        m_ui->press(Qt::Key_C, Qt::ShiftModifier);
        m_ui->child<QSlider>("brightness")->setValue(30);
        m_ui->settle();
        m_ui->answer("Close");
        QVERIFY(qGray(colourAt(1500, 800)) > qGray(before) + 10);
        QVERIFY(colourDistance(toImage(tissue().drawing(), 1).pixel(px(1500, 800)), colourAt(1500, 800)) <= 3);
        QCOMPARE(tissue().scene().caption, "brightness +30");
    }

    void eachToolDrawsItsShape()
    {
        drawFirstBand();
        QVERIFY(near(regions().at(0).region.shape.area(), 655 * 920));
        for (const int spot : *regions()[0].members)
            QCOMPARE(Planted::typeOf(spot), 0);
        m_ui->press(Qt::Key_O);
        Driver::drag(tissue(), {px(1100, 200), px(1700, 600)});
        QVERIFY(near(regions().at(1).region.shape.area(), std::numbers::pi * 300 * 200));
        m_ui->press(Qt::Key_P);
        for (const QPoint& corner : {px(1100, 700), px(1700, 700), px(1100, 1000), px(1100, 700)})
            Driver::click(tissue(), corner);
        QVERIFY(near(regions().at(2).region.shape.area(), 600 * 300 / 2.0));
        // A figure of eight keeps both its lobes.
        m_ui->press(Qt::Key_H);
        Driver::drag(tissue(), {px(1800, 200), px(2200, 800), px(2200, 200), px(1800, 800)});
        QVERIFY(near(regions().at(3).region.shape.area(), 400 * 600 / 2.0));
    }

    void theBrushFollowsTheZoomAndAltErases()
    {
        m_ui->press(Qt::Key_B);
        const double radius = brushRadiusPx / tissue().viewport().pxPerUnit;
        Driver::drag(tissue(), {px(600, 500), px(900, 500), px(1200, 500)});
        const double stroke = (1200 * radius) + (std::numbers::pi * radius * radius);
        QVERIFY(near(regions().at(0).region.shape.area(), stroke));
        Driver::drag(tissue(), {px(1200, 500), px(1500, 500)});
        QCOMPARE(regions().size(), 1U);
        QVERIFY(near(regions()[0].region.shape.area(), stroke + (600 * radius)));

        Driver::wheel(tissue(), px(900, 500), 5);
        Driver::click(tissue(), px(900, 500), Qt::AltModifier);
        QCOMPARE(regions()[0].region.shape.rings().size(), 2U);
        QCOMPARE(m_ui->document().undoStack().undoText(), "erase from Tumour");
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(near(regions().at(0).region.shape.area(), stroke));
    }

    void slipsLoseNothing()
    {
        drawFirstBand();
        m_ui->press(Qt::Key_P);
        for (const QPoint& corner : {px(1100, 700), px(1700, 700), px(1100, 1000)})
            Driver::click(tissue(), corner);
        m_ui->press(Qt::Key_Escape);
        m_ui->press(Qt::Key_Return);
        m_ui->press(Qt::Key_R);
        Driver::drag(tissue(), {px(1200, 500), px(1800, 500)});
        QVERIFY(m_ui->window().banner().text().contains("encloses nothing"));
        QCOMPARE(regions().size(), 1U);
        m_ui->settle();

        const double area = regions()[0].region.shape.area();
        m_ui->press(Qt::Key_K, Qt::ControlModifier);
        Driver::drag(tissue(), {px(500, 300), px(800, 600)}, Qt::AltModifier);
        m_ui->press(Qt::Key_Delete);
        QVERIFY(m_ui->window().banner().text().contains("is locked"));
        QCOMPARE(regions().at(0).region.shape.area(), area);
        m_ui->press(Qt::Key_K, Qt::ControlModifier);
        m_ui->press(Qt::Key_Delete);
        QVERIFY(regions().empty());
    }

    void drawingToolsCanSelectInstead()
    {
        m_ui->press(Qt::Key_S, Qt::ShiftModifier);
        drawFirstBand();
        QVERIFY(regions().empty());
        QCOMPARE(m_ui->entry().selection.count(), 60);
    }

    void aRegionIsLeftOutOfAFitAndCrossedWithHubs()
    {
        drawFirstBand();
        m_ui->fit(m_scratch.path("planted"));
        const int hub = m_ui->entry().groups()->codes[0];
        m_ui->trigger("crossRegions");
        m_ui->settle();
        View& crossing = m_ui->view<View>("regions");
        const Table table = crossing.table().value_or(Table());
        QCOMPARE(table.columns.at(1).numbers, (std::vector{60.0, 120.0}));
        QCOMPARE(table.columns.at(2 + hub).numbers, (std::vector{60.0, 0.0}));

        m_ui->trigger("deconvolve");
        auto* scope = m_ui->child<QComboBox>("scope");
        scope->setCurrentIndex(scope->findText("All but Tumour (120)"));
        m_ui->answer("Deconvolve");
        QCOMPARE(m_ui->entry().results.size(), 2U);
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QCOMPARE(m_ui->entry().groups()->codes[spot] < 0, Planted::typeOf(spot) == 0);
        m_ui->document().setColouring({Colouring::Source::Pies});
        for (const Wedge& wedge : tissue().scene().pies.value_or(WedgeLayer()).wedges)
            QVERIFY(wedge.centre.x() > 1005 && wedge.to <= 1.001);
    }

    void regionsGoOutAndComeBack()
    {
        drawFirstBand();
        m_ui->trigger("describeRegion");
        m_ui->child<QDialog>()->findChild<QPlainTextEdit*>()->setPlainText("<b>high</b> grade");
        m_ui->answer("Apply");
        saveThrough("exportGeoJson", "regions.geojson");
        saveThrough("exportLoupe", "regions.csv");
        QVERIFY(m_scratch.read("regions.csv").startsWith("Barcode,Region\nSPOT0-1,Tumour\n"));
        QCOMPARE(m_scratch.read("regions.csv").count('\n'), 61);

        m_ui->open(m_scratch.path("other"));
        m_ui->open(m_scratch.path("regions.geojson"));
        QCOMPARE(m_ui->window().banner().text(), "");
        QCOMPARE(regions().at(0).members->size(), 60U);
        QCOMPARE(regions()[0].region.note, "<b>high</b> grade");

        const Region elsewhere{Shape::ofOutline({{9000, 9000}, {9500, 9000}, {9500, 9900}}), "Stroma"};
        m_ui->open(m_scratch.write("far.geojson", toGeoJson({{elsewhere}, {}})));
        QVERIFY(m_ui->window().banner().text().contains("another slide"));
        QCOMPARE(regions().size(), 2U);
    }

    void twoSectionsMoveTogether()
    {
        m_ui->open(m_scratch.path("other"));
        m_ui->trigger("combine");
        m_ui->settle();
        m_ui->press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(m_ui->child<CommandList>()->findChild<QLineEdit*>(), "side sections\r");
        m_ui->settle();
        const QList<TissueView*> views = m_ui->window().workspace().findChildren<TissueView*>();
        QCOMPARE(views.size(), 2);
        QCOMPARE(views[0]->section() + views[1]->section(), 1);
        Driver::wheel(*views[0], {100, 200}, 4);
        Driver::drag(*views[1], {{200, 300}, {260, 250}});
        QVERIFY(!views[1]->isFitted());
        QCOMPARE(views[1]->viewport().pxPerUnit, views[0]->viewport().pxPerUnit);
        QVERIFY(QLineF(views[0]->viewport().centre, views[1]->viewport().centre).length() < 5);
    }

    void aSlideOpensAloneInPixels()
    {
        m_ui->open(m_scratch.path("scan.png"));
        m_ui->answer("Open it by itself");
        QVERIFY(!tissue().scene().scaleBar.value_or(ScaleBar{1}).umPerUnit);
        QVERIFY(colourDistance(colourAt(1230, 670), qRgb(0, 0, 0)) <= 3);
        drawFirstBand();
        QVERIFY(near(regions().at(0).region.shape.area(), 655 * 920));
    }

    void aDamagedTileIsNamedAndTheRestWorks()
    {
        const QString path = m_scratch.path("damaged.svs");
        writeSyntheticSlide(path, 4000, 0.5);
        damageTile(path, {2000, 2000});
        m_ui->window().slides().openAlone(path);
        m_ui->settle();
        QCOMPARE(tissue().scene().caption, "");
        tissue().setViewport({{2000, 2000}, 1, {}});
        m_ui->settle();
        QVERIFY(tissue().scene().caption.contains("damaged"));
        const Image beside = tissue().scene().slide->slide->read({1650, 2000, 1, 1}, 1);
        QVERIFY(colourDistance(colourAt(1650.5, 2000.5), qRgb(beside.rgb[0], beside.rgb[1], beside.rgb[2])) <= 40);
    }

    void aRealSlideShowsItsTissueAndNotItsLabel()
    {
        REQUIRE_TEST_DATA();
        m_ui->window().slides().openAlone(dataPath("slides/CMU-1-Small-Region.svs"));
        m_ui->settle();
        QCOMPARE(tissue().scene().slide.value_or(SlideLayer()).slide->sizePx(), QSize(2220, 2967));
        QCOMPARE(tissue().scene().scaleBar.value_or(ScaleBar()).umPerUnit.value_or(0), 0.499);
        QVERIFY(m_ui->child<QDialog>() == nullptr);
        m_ui->trigger("showLabel");
        m_ui->settle();
        QVERIFY(m_ui->child<QDialog>() != nullptr);
    }
};

TISSUARY_TEST(PathologistTest)
#include "PathologistTest.moc"
