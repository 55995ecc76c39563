#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/charts/HistogramView.h"
#include "widgets/charts/ViolinView.h"
#include "widgets/charts/VolcanoView.h"
#include "widgets/document/NameEdits.h"
#include "widgets/panels/RowList.h"

#include "core/methods/Analyses.h"
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>
#include <QToolButton>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

/// Genes, groups and comparisons, through the mouse and the keys. Genes 10t to 10t + 9 are raised in band t.
class BiologistTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    /// The view of that kind, alone in the workspace.
    template <typename T = ChartView>
    T& show(const QString& kind, const QJsonObject& settings = {})
    {
        m_ui->window().workspace().setViews({{"view", kind}, {"settings", settings}});
        m_ui->settle();
        return m_ui->view<T>(kind);
    }

    static QWidget& surface(ChartView& chart) { return *chart.childAt(chart.rect().center()); }
    const Selection& selection() { return m_ui->entry().selection; }
    std::vector<float> expression(int gene) { return expressionOf(*m_ui->entry().dataset, gene); }

    void expectSelected(const std::function<bool(int)>& chosen)
    {
        QVERIFY(!selection().isEmpty());
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QCOMPARE(selection().contains(spot), chosen(spot));
    }

    void expectBandSelected(int band)
    {
        expectSelected([band](int spot) { return Planted::typeOf(spot) == band; });
    }

    void pasteGenes(const QString& text)
    {
        m_ui->press(Qt::Key_G, Qt::ControlModifier);
        m_ui->child<QDialog>()->findChild<QPlainTextEdit*>()->setPlainText(text);
    }

    void choose(const QString& field, const QString& text)
    {
        auto* box = m_ui->child<QComboBox>(field);
        QVERIFY2(box->findText(text) >= 0, qPrintable(text));
        box->setCurrentText(text);
    }

private slots:
    void initTestCase()
    {
        Planted::write(m_scratch.path("planted"));
        QByteArray labels = "barcode,band,day\n";
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            labels += QString("%1,%2,Day %3\n")
                          .arg(Planted::barcode(spot), QString(QChar('A' + Planted::typeOf(spot))))
                          .arg(spot < 72 ? 10 : 2)
                          .toUtf8();
        m_scratch.write("labels.csv", labels);
    }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->drop({m_scratch.path("planted"), m_scratch.path("labels.csv")});
        m_ui->settle();
        m_ui->answer("Open");
        m_ui->document().setColouring({Colouring::Source::Annotation, 0});
    }

    void cleanup()
    {
        m_ui.reset();
        if (Theme::current().isDark())
            Theme::apply(Theme::light());
    }

    void qualityLimitsArePulledAndUndone()
    {
        auto& histogram = show<HistogramView>("histogram", {{"of", "counts"}});
        const QPointF handle = histogram.handlePx(false);
        Driver::drag(surface(histogram),
                     {handle.toPoint(), QPoint(qRound(histogram.toPx(histogram.xOf(595), 0).x()), qRound(handle.y()))});
        const double limit = m_ui->entry().limits[0].low;
        QVERIFY(std::abs(limit - 595) <= 1);
        const auto kept = std::ranges::count_if(m_ui->entry().dataset->matrix->totals(),
                                                [limit](double total) { return total >= limit; });
        QVERIFY(kept > 40 && kept < 140);
        QCOMPARE(histogram.subtitle(), QString("%1 of 180 kept").arg(kept));

        const auto& tissue = show<CanvasView>("tissue");
        QCOMPARE(std::ssize(tissue.scene().points->cloud->positions), kept);
        m_ui->trigger("compare");
        QCOMPARE(m_ui->child<QComboBox>("scope")->currentText(),
                 QString("All within the quality limits (%1)").arg(kept));
        m_ui->answer("Cancel");
        m_ui->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(tissue.scene().points->cloud->positions.size(), 180U);
    }

    void aPastedListIsReportedScoredAndSteppedThrough()
    {
        pasteGenes("c(\"gene10\", 'Gene11')\nID12;GENE10\tNoSuch");
        QCOMPARE(m_ui->child<QLabel>("report")->text(), "Found: 3. Not measured under these names (1): NoSuch");
        m_ui->answer("Add");
        m_ui->clickRow("genes", 0);
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QCOMPARE(m_ui->entry().colours.values.at(spot) > 1, Planted::typeOf(spot) == 1);
        m_ui->press(Qt::Key_Down);
        m_ui->press(Qt::Key_Down);
        QCOMPARE(m_ui->entry().colours.legend.title, "GENE11");
    }

    void theScaleIsTheUsers()
    {
        m_ui->document().setColouring({Colouring::Source::Gene, 0});
        const auto lastDrawn = [this] { return m_ui->view("tissue").scene().points->cloud->colours.back(); };
        QVERIFY(colourDistance(lastDrawn(), mapColour(ColourMap::Viridis, 1)) <= 12);
        m_ui->trigger("colourSettings");
        choose("map", "Magma");
        m_ui->child<QDoubleSpinBox>("high")->setValue(9);
        m_ui->child<QCheckBox>("lockLimits")->setChecked(true);
        m_ui->document().setColouring({Colouring::Source::Gene, 12});
        QVERIFY(colourDistance(m_ui->entry().colours.rgb[8], mapColour(ColourMap::Magma, expression(12)[8] / 9)) <= 2);
        choose("order", "Shuffled");
        QCOMPARE(m_ui->entry().colours.legend.note, "limits locked · shuffled order");
        const std::vector<QPointF>& drawn = m_ui->view("tissue").scene().points->cloud->positions;
        const auto raised = std::count_if(drawn.end() - 60, drawn.end(),
                                          [](const QPointF& at) { return at.x() > 1005 && at.x() < 1605; });
        QVERIFY(raised > 10 && raised < 30);
    }

    void theLegendHighlightsAndACategoryKeepsItsColour()
    {
        auto* legend = m_ui->child<RowList>("legend");
        m_ui->settle();
        Driver::hover(*legend->viewport(), legend->visualRect(legend->model()->index(2, 0)).center());
        QCOMPARE(std::ranges::count_if(m_ui->view("tissue").scene().points->cloud->colours,
                                       [](QRgb colour) { return qAlpha(colour) == 255; }),
                 60);
        QVERIFY(selection().isEmpty());

        const QRgb colour = m_ui->entry().colours.legend.entries[2].colour;
        QVERIFY(renameLabel(m_ui->document(), 0, 2, "<i>T cells</i>"));
        QCOMPARE(m_ui->entry().colours.rgb[17], colour);
        m_ui->drop({m_scratch.path("planted"),
                    m_scratch.write("few.csv", "barcode,type\nSPOT3-1,<i>T cells</i>\nSPOT4-1,Z\n")});
        m_ui->settle();
        m_ui->answer("Open");
        m_ui->document().setColouring({Colouring::Source::Annotation, 0});
        QCOMPARE(m_ui->entry().colours.rgb[3], colour);
        QVERIFY(m_ui->entry().colours.rgb[4] != colour);
    }

    void savedSelectionsCombine()
    {
        m_ui->clickRow("legend", 1);
        m_ui->trigger("saveSelection");
        m_ui->document().setColouring({Colouring::Source::Annotation, 1});
        m_ui->clickRow("legend", 0);
        QCOMPARE(selection().label(), "Day 2");
        m_ui->clickRow("selections", 0, Qt::ShiftModifier | Qt::AltModifier);
        expectSelected([](int spot) { return spot >= 72 && Planted::typeOf(spot) == 1; });
        m_ui->clickRow("legend", 1, Qt::ShiftModifier);
        m_ui->clickRow("selections", 0, Qt::AltModifier);
        expectSelected([](int spot) { return spot < 72 && Planted::typeOf(spot) != 1; });
    }

    void splitPanelsShareTheirCameraAndColours()
    {
        m_ui->document().setColouring({Colouring::Source::Gene, 0});
        show<CanvasView>("scatter", {{"x", "gene:GENE0"}, {"y", "gene:GENE10"}});
        ViewCard* card = m_ui->window().workspace().card("scatter");
        m_ui->chooseFromMenu(card->findChild<QToolButton*>("more"), {"Split by", "day"});
        const QList<CanvasView*> panels = card->findChildren<CanvasView*>();
        QCOMPARE(panels.size(), 2);
        QCOMPARE(card->panels().captions(), (QStringList{"Day 2 · n = 108", "Day 10 · n = 72"}));
        QCOMPARE(panels[1]->scene().points->cloud->positions.size(), 72U);
        Driver::wheel(*panels[1], {150, 120}, 3);
        QCOMPARE(panels[0]->viewport().pxPerUnit, panels[1]->viewport().pxPerUnit);
        QVERIFY(QLineF(panels[0]->viewport().centre, panels[1]->viewport().centre).length() < 1e-6);

        m_ui->chooseFromMenu(card->findChild<QToolButton*>("more"), {"Keep these colours"});
        m_ui->document().setColouring({Colouring::Source::Gene, 5});
        QCOMPARE(panels[1]->legend().title, "GENE0");
    }

    void dotPlotsAndHeatMapsShowTheMeansAndSelect()
    {
        pasteGenes("GENE0 GENE10 GENE20");
        m_ui->answer("Add");
        ChartView& dots = show("dots");
        const std::vector<float> values = expression(10);
        double sum = 0;
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            sum += Planted::typeOf(spot) == 2 ? values[spot] : 0;
        QCOMPARE(dots.table().value_or(Table()).column("mean").numbers.at(5), sum / 60);
        QCOMPARE(toImage(dots.drawing(), 1).pixel(dots.toPx(1, 1).toPoint()), mapColour(ColourMap::Viridis, 1));
        Driver::click(surface(dots), dots.toPx(1, 2).toPoint());
        QCOMPARE(m_ui->entry().colours.legend.title, "GENE10");
        expectBandSelected(2);

        m_ui->press(Qt::Key_Escape);
        ChartView& heat = show("heat");
        const QImage picture = toImage(heat.drawing(), 1);
        const auto isRed = [&](double column, int gene) {
            const QRgb colour = picture.pixel(heat.toPx(column, gene).toPoint());
            return qRed(colour) > qBlue(colour);
        };
        QVERIFY(isRed(30.5, 0) && isRed(90.5, 1) && !isRed(90.5, 0) && !isRed(150.5, 1));
        Driver::drag(surface(heat), {heat.toPx(60, 1).toPoint(), heat.toPx(120, 1).toPoint()});
        expectBandSelected(1);
    }

    void violinsHistogramsAndScatterPlotsSelect()
    {
        m_ui->document().setColouring({Colouring::Source::Gene, 20});
        auto& violins = show<ViolinView>("violins");
        std::vector<float> band;
        for (int spot = 0; spot < Planted::spotCount; ++spot) {
            if (Planted::typeOf(spot) == 2)
                band.push_back(expression(20)[spot]);
        }
        std::ranges::sort(band);
        QCOMPARE(violins.violins().at(2).quartiles[1], (band[29] + band[30]) / 2);
        Driver::drag(surface(violins), {violins.pxAt(0.8, 5.7).toPoint(), violins.pxAt(2.2, 9).toPoint()});
        expectBandSelected(2);

        m_ui->document().setColouring({Colouring::Source::Gene, 0});
        ChartView& histogram = show("histogram");
        Driver::drag(surface(histogram), {histogram.toPx(5.7, 1).toPoint(), histogram.toPx(9, 1).toPoint()});
        expectBandSelected(0);

        auto& scatter = show<CanvasView>("scatter", {{"x", "gene:GENE0"}, {"y", "gene:GENE10"}});
        const auto px = [&](double x, double y) {
            return scatter.viewport().sceneToPx().map(scatter.scene().axes->inScene(x, y)).toPoint();
        };
        m_ui->trigger("rectangleTool");
        Driver::drag(scatter, {px(-0.05, 5.7), px(5.7, 8)});
        expectBandSelected(1);
    }

    void aComparisonLinksItsTableVolcanoAndSets()
    {
        m_ui->fit(m_scratch.path("planted"));
        m_ui->document().setColouring({Colouring::Source::Annotation, 0});
        m_ui->trigger("compare");
        choose("a", "B");
        m_ui->answer("Compare");
        QVERIFY(m_ui->entry().result()->warnings.join(u' ').contains("Tiles of the tissue stand in"));
        QVERIFY(m_ui->entry().groups() != nullptr);

        auto* table = m_ui->window().workspace().card("table")->findChild<QTableView*>();
        const QAbstractItemModelTester tester(table->model());
        const auto geneIn = [table](int row) { return table->model()->index(row, 0).data().toString(); };
        QCOMPARE(table->model()->rowCount(), 60);
        for (int row = 0; row < 10; ++row)
            QCOMPARE(geneIn(row).mid(4).toInt() / 10, 1);
        auto& volcano = m_ui->view<VolcanoView>("volcano");
        Driver::drag(surface(volcano), {volcano.toPx(1.5, 5).toPoint(), volcano.areaPx().topRight().toPoint()});
        QCOMPARE(m_ui->entry().geneLists.at(0).features.size(), 10U);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(3, 0)).center());
        QCOMPARE(m_ui->entry().colours.legend.title, geneIn(3));
        table->sortByColumn(1, Qt::AscendingOrder);
        QVERIFY(geneIn(0).mid(4).toInt() / 10 != 1 && geneIn(59).mid(4).toInt() / 10 == 1);

        QByteArray sets;
        for (int band = 0; band < 4; ++band) {
            sets += "SET" + QByteArray::number(band) + "\tna";
            for (int gene = 0; gene < 15; ++gene)
                sets += "\tGENE" + QByteArray::number(gene < 10 ? (10 * band) + gene : 40 + (5 * band) + gene - 10);
            sets += '\n';
        }
        m_ui->open(m_scratch.write("sets.gmt", sets));
        m_ui->answer("Open");
        m_ui->trigger("enrich");
        m_ui->answer(findAnalysis("enrich")->verb);
        const Table& enriched = m_ui->entry().piece(&ResultLayout::table)->table;
        const auto best = std::ranges::max_element(enriched.column("normalised_score").numbers);
        QCOMPARE(
            enriched.column("set").text(static_cast<int>(best - enriched.column("normalised_score").numbers.begin())),
            "SET1");
        QVERIFY(!volcano.isEmpty());
    }

    void exportsAreWhiteInTheDarkTheme()
    {
        ChartView& violins = show("violins");
        m_ui->trigger("darkTheme");
        QVERIFY(qGray(m_ui->screenshot(violins).pixel(2, 2)) < 64);
        QCOMPARE(toImage(violins.drawing(), 1).pixel(2, 2), qRgb(255, 255, 255));
    }
};

TISSUARY_TEST(BiologistTest)
#include "BiologistTest.moc"
