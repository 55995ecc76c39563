#include "core/data/Description.h"
#include "core/methods/Analyses.h"
#include "tests/support/Pages.h"
#include "tests/support/Testing.h"

#include "widgets/charts/ReplicatesView.h"
#include "widgets/charts/ViolinView.h"

#include "widgets/document/ListEdits.h"

#include "widgets/canvas/CanvasView.h"
#include "widgets/figure/PageCheck.h"
#include "widgets/tables/TableModel.h"
#include "widgets/workspace/ControlBar.h"
#include "widgets/workspace/PlotDialog.h"
#include "widgets/workspace/ViewCard.h"
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Sheet sheetOf(View& view)
{
    const Drawing drawing = view.drawing();
    Sheet sheet;
    sheet.record(drawing.size, [&drawing](QPainter& painter) { drawing.paint(painter, 1); });
    return sheet;
}

std::vector<Sheet::Label> labelsOn(const Sheet& sheet)
{
    std::vector<Sheet::Label> labels;
    for (const auto& mark : sheet.marks) {
        if (const auto* label = std::get_if<Sheet::Label>(&mark))
            labels.push_back(*label);
    }
    return labels;
}

QStringList textsOn(const Sheet& sheet)
{
    QStringList texts;
    for (const Sheet::Label& label : labelsOn(sheet))
        texts << label.text;
    return texts;
}

/// The middle of that text. Throws if it is not there.
QPointF placeOf(const Sheet& sheet, const QString& text)
{
    return labelsOn(sheet).at(textsOn(sheet).indexOf(text)).box.center();
}

/// On blood of eight donors with and without interferon.
class PlotControlsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_ui;

    template <typename T = ChartView>
    T& show(const QString& kind, const QJsonObject& settings = {})
    {
        m_ui->window().workspace().setViews({{"view", kind}, {"settings", settings}});
        m_ui->settle();
        return m_ui->view<T>(kind);
    }

    ViolinView& showSideBySide(QJsonObject settings = {})
    {
        settings["of"] = "gene:IFIT3";
        settings["by"] = "label:lineage";
        settings["within"] = "label:condition";
        return show<ViolinView>("violins", settings);
    }

    void run(const QString& command, const QVariantMap& values)
    {
        m_ui->window().session().run(*findAnalysis(command), {.dataset = {}, .values = values});
        m_ui->settle();
    }

    void compareInEachType() { run("compare", {{"by", "condition"}, {"a", "stim"}, {"each", "lineage"}}); }
    const Column& label(const QString& name) { return m_ui->entry().dataset->annotations.column(name); }

    /// The active view at 55 mm.
    PagePtr smallPage(double heightMm = 50)
    {
        Figure figure = m_ui->figureOfView();
        figure.widthMm = 55;
        figure.rowMm = heightMm;
        return pageOf(*m_ui, figure);
    }

    static QStringList faultsOf(const Page& page) { return page.findings.filter("Some "); }

private slots:
    void init()
    {
        REQUIRE_TEST_DATA()
        m_ui = std::make_unique<Driver>();
        m_ui->open(dataPath("kang_pbmc/kang_pbmc.h5ad"));
        m_ui->window().resize(1366, 768);
    }
    void cleanup() { m_ui.reset(); }

    void theDialogSetsTitlesAndTheOrderOfGroups()
    {
        auto& violins = show<ViolinView>("violins", {{"of", "gene:CD3E"}, {"by", "label:lineage"}});
        PlotDialog dialog(violins.typedSettings(), {}, &m_ui->window());
        dialog.findChild<QLineEdit*>("value-title")->setText("CD3E, my way");
        auto* order = dialog.findChild<QPlainTextEdit*>("order:label:lineage");
        QCOMPARE(order->toPlainText().split(u'\n'), label("lineage").categories);
        order->setPlainText("T\n nk \nNo such type\nB");
        for (const auto& [key, value] : dialog.values())
            m_ui->window().workspace().activeCard()->setSetting(key, value);

        const PagePtr page = smallPage();
        QVERIFY(textsOn(page->sheet).contains("CD3E, my way"));
        QCOMPARE(page->panels[0].table.value_or(Table()).column("group").texts,
                 QStringList({"T", "NK", "B", "DC", "Erythroid", "Mono", "Platelet"}));
        const Sheet sheet = sheetOf(violins);
        QVERIFY(placeOf(sheet, "T").x() < placeOf(sheet, "NK").x() &&
                placeOf(sheet, "NK").x() < placeOf(sheet, "B").x());
        Driver::click(*violins.childAt(violins.rect().center()), violins.pxAt(1, 1).toPoint());
        for (int cell = 0; cell < label("lineage").size(); ++cell)
            QCOMPARE(m_ui->entry().selection.contains(cell), label("lineage").text(cell) == u"NK");
    }

    void theViewThatIsExportedIsInTheTabThatIsShown()
    {
        ViewCard* earlier = m_ui->window().workspace().activeCard();
        run("compare", {{"by", "condition"}, {"a", "stim"}});
        const Workspace& shown = m_ui->window().workspace();
        QVERIFY(!shown.cards().contains(earlier));
        emit qApp->focusChanged(nullptr, earlier);
        QVERIFY(shown.cards().contains(shown.activeCard()));
    }

    void aTypedRangeHoldsUnlessItIsBackward()
    {
        const ViolinView& typed = showSideBySide({{"value-from", "1"}, {"value-to", "3"}});
        QVERIFY(std::abs(typed.pxAt(0, 3).y() - typed.areaPx().top()) <= 1);
        QVERIFY(std::abs(typed.pxAt(0, 1).y() - typed.areaPx().bottom()) <= 1);
        const ViolinView& backward = showSideBySide({{"value-from", "3"}, {"value-to", "1"}});
        QVERIFY(backward.areaPx().contains(backward.pxAt(0, 0)) && backward.areaPx().contains(backward.pxAt(0, 4)));

        // Shares are typed as the axis gives them, although it is on a square-root scale.
        run("abundance", {{"label", "lineage"}, {"by", "condition"}, {"a", "stim"}});
        const auto& shares = show<ReplicatesView>("replicates", {{"value-to", "25"}});
        QVERIFY(std::abs(shares.pxAt(0, 0.5).y() - shares.areaPx().top()) <= 1);
    }

    void choosersWrapInANarrowViewAndAreNotCut()
    {
        showSideBySide();
        auto* bar = m_ui->window().workspace().activeCard()->findChild<ControlBar*>();
        const int oneRow = bar->height();
        bar->setFixedWidth(260);
        QVERIFY(bar->height() > oneRow);
        for (const QToolButton* button : bar->findChildren<QToolButton*>())
            QVERIFY(button->isHidden() ||
                    (button->size() == button->sizeHint() && bar->rect().contains(button->geometry())));
    }

    void aTableIsSearchedInItsGroupsToo()
    {
        compareInEachType();
        const Table& genes = m_ui->entry().result()->piece("genes").table;
        TableModel model;
        model.setTable(std::make_shared<const Table>(genes));
        model.setFilter("mono");
        int expected = 0;
        for (int row = 0; row < genes.rowCount(); ++row)
            expected += genes.column("group").text(row) == u"Mono" ? 1 : 0;
        QVERIFY(expected > 100);
        QCOMPARE(model.rowCount({}), expected);
    }

    void aScatterPlotTakesTypedTitlesAndRanges()
    {
        const QJsonObject genes{{"x", "gene:CD3E"}, {"y", "gene:IFIT3"}};
        const Table all = show<CanvasView>("scatter", genes).table().value_or(Table());
        QJsonObject typed = genes;
        typed["x-from"] = "1";
        typed["y-to"] = "3";
        typed["y-title"] = "Response";
        auto& plot = show<CanvasView>("scatter", typed);
        QCOMPARE(plot.typedSettings().size(), 6U);
        QVERIFY(textsOn(sheetOf(plot)).contains("Response"));
        int within = 0;
        for (int row = 0; row < all.rowCount(); ++row)
            within += all.column("x").numbers[row] >= 1 && all.column("y").numbers[row] <= 3 ? 1 : 0;
        QVERIFY(within > 0 && within < all.rowCount());
        QCOMPARE(plot.table().value_or(Table()).rowCount(), within);
    }

    void violinsStandSideBySideWithTheMeanOfEachPatient()
    {
        const ViolinView& violins = showSideBySide();
        QVERIFY(violins.isUpright());
        const Table table = violins.table().value_or(Table());
        QCOMPARE(table.rowCount(), 14);
        const Dataset& dataset = *m_ui->entry().dataset;
        const std::vector<float> values = expressionOf(dataset, dataset.features.find("IFIT3").value_or(0));
        const Column& donors = *designColumn(dataset, DesignRole::Patient);
        std::map<QString, std::pair<double, int>> sums;
        for (int cell = 0; cell < dataset.observationCount(); ++cell) {
            if (label("lineage").text(cell) == u"Mono" && label("condition").text(cell) == u"stim") {
                sums[donors.text(cell)].first += values[cell];
                ++sums[donors.text(cell)].second;
            }
        }
        QCOMPARE(sums.size(), 8U);
        const qsizetype row = table.column("group").texts.indexOf("Mono · stim");
        for (const auto& [donor, sum] : sums)
            QCOMPARE(table.column("mean of " + donor).numbers[row], sum.first / sum.second);
        QVERIFY(!showSideBySide({{"direction", "lying"}}).isUpright());
        QCOMPARE(showSideBySide({{"marks", "plain"}}).table().value_or(Table()).columnCount(), 5);
    }

    void bracketsGiveOnlyThePOfATestOfThesePatients()
    {
        run("compare", {{"by", "condition"}, {"a", "stim"}, {"each", "lineage"}, {"as-markers", true}});
        QVERIFY(showSideBySide().tests().empty());
        run("compare", {{"by", "condition"}, {"a", "stim"}});
        QVERIFY(showSideBySide().tests().empty());
        QCOMPARE(show<ViolinView>("violins", {{"of", "gene:IFIT3"}, {"by", "label:condition"}}).tests().size(), 1U);
        QCOMPARE(faultsOf(*smallPage()), QStringList());

        compareInEachType();
        const Table genes = m_ui->entry().result()->piece("genes").table;
        QMap<QString, double> expected;
        for (int row = 0; row < genes.rowCount(); ++row) {
            if (genes.column("gene").text(row) == u"IFIT3" && std::isfinite(genes.column("p_adjusted").numbers[row]))
                expected[genes.column("group").text(row)] = genes.column("p_adjusted").numbers[row];
        }
        QVERIFY(expected.size() >= 3);
        ViolinView& violins = showSideBySide();
        const QStringList names = violins.table().value_or(Table()).column("group").texts;
        QMap<QString, double> shown;
        for (const PatientTest& test : violins.tests()) {
            QCOMPARE(names[test.second], names[test.first].section(u' ', 0, 0) + " · stim");
            shown[names[test.first].section(u' ', 0, 0)] = test.adjustedP;
        }
        QCOMPARE(shown, expected);
        QCOMPARE(faultsOf(*smallPage()), QStringList());
        const QString ofMono = QString::number(expected["Mono"], 'g', 1);
        const Sheet sheet = sheetOf(violins);
        QVERIFY(std::abs(placeOf(sheet, ofMono).x() - placeOf(sheet, "Mono").x()) < 2);
        const Sheet replicates = sheetOf(show("replicates"));
        QVERIFY(textsOn(replicates).contains("Brackets: adjusted P"));

        // Other cells are no longer those that were tested.
        m_ui->document().amend(m_ui->entry().dataset, Change::Measures,
                               [](DataEntry& entry) { entry.limits[0].low = 1200; });
        const std::vector<PatientTest>& left = showSideBySide().tests();
        QVERIFY(expected.contains("T") &&
                std::ranges::count(left, names.indexOf("T · ctrl"), &PatientTest::first) == 0);
    }

    void replicatesBearThePOfTheirTest()
    {
        run("abundance", {{"label", "lineage"}, {"by", "condition"}, {"a", "stim"}});
        const Table tests = m_ui->entry().piece(&ResultLayout::table)->table;
        const Sheet sheet = sheetOf(show("replicates", {{"order:types", "T"}}));
        QVERIFY(placeOf(sheet, "T").x() < placeOf(sheet, "B").x());
        for (int row = 0; row < tests.rowCount(); ++row) {
            const QString p = QString::number(tests.column("p_adjusted").numbers[row], 'g', 2);
            const double x = placeOf(sheet, tests.columns.front().text(row)).x();
            QVERIFY2(std::ranges::any_of(labelsOn(sheet),
                                         [&](const Sheet::Label& text) {
                                             return text.text == p && std::abs(text.box.center().x() - x) < 2;
                                         }),
                     qPrintable(p));
        }
        QCOMPARE(faultsOf(*smallPage()), QStringList());
    }

    void aVolcanoNamesTheChosenGenesAndItsGroup()
    {
        run("compare", {{"by", "condition"}, {"a", "stim"}});
        show("volcano");
        const PagePtr usual = smallPage();
        QCOMPARE(faultsOf(*usual), QStringList());
        const QStringList texts = textsOn(usual->sheet);
        QVERIFY(texts.contains("Higher in stim") && texts.filter("fold change").size() == 1);
        QVERIFY(texts.contains("5") && texts.contains("-5"));

        const QStringList genes{"ACTB", "CD3E", "B2M", "LYZ", "MS4A1", "ISG15"};
        show("volcano", {{"named", genes.join(u'\n').toLower() + "\nNOGENE"}});
        const PagePtr chosen = smallPage();
        QCOMPARE(faultsOf(*chosen), QStringList());
        QStringList named;
        for (const Sheet::Label& text : labelsOn(chosen->sheet))
            named << (text.font.italic() ? QStringList(text.text) : QStringList());
        QCOMPARE(named, genes);
        QVERIFY(textsOn(chosen->sheet).contains("Not tested: NOGENE"));

        run("enrich", {{"ranking", m_ui->entry().results.back().id}});
        QVERIFY(textsOn(sheetOf(show("bars"))).contains("Higher in stim"));
        QCOMPARE(faultsOf(*smallPage()), QStringList());
    }

    void aClickOnTheKeyIsolatesACurve()
    {
        addGeneLists(m_ui->document(), m_ui->entry().dataset, {{"Two", {"ACTB", "LYZ"}}});
        ChartView& trends = show("trends", {{"of", "list"}});
        const auto strongLines = [](const Sheet& sheet) {
            return std::ranges::count_if(sheet.marks, [](const auto& mark) {
                const auto* shape = std::get_if<Sheet::Shape>(&mark);
                return shape != nullptr && shape->pen.style() != Qt::NoPen && shape->pen.color().alpha() == 255 &&
                       shape->pen.color().saturation() > 100;
            });
        };
        const auto both = strongLines(sheetOf(trends));
        QWidget& surface = *trends.childAt(trends.rect().center());
        Driver::click(surface, trends.keyPx("LYZ").center().toPoint());
        const auto one = strongLines(sheetOf(trends));
        QVERIFY(one > 0 && one < both);
        QCOMPARE(strongLines(smallPage()->sheet), one);
        Driver::click(surface, trends.keyPx("LYZ").center().toPoint());
        QCOMPARE(strongLines(sheetOf(trends)), both);
    }

    void aTableShowsItsMainColumnsFirstAndExportsThemAsTheyWere()
    {
        compareInEachType();
        const Table whole = m_ui->entry().result()->piece("genes").table;
        View& view = show<View>("table");
        const QHeaderView& header = *view.findChild<QTableView*>()->horizontalHeader();
        QStringList first;
        for (int place = 0; place < 4; ++place)
            first << whole.columns[header.logicalIndex(place)].name;
        QCOMPARE(first, QStringList({"gene", "group", "log2_fold_change", "p_adjusted"}));
        QVERIFY(placeOf(sheetOf(view), "Adjusted P").x() < placeOf(sheetOf(view), "P").x());
        QVERIFY(std::ranges::equal(view.table().value_or(Table()).columns, whole.columns, {}, &Column::name,
                                   &Column::name));
    }

    void smallPanelsKeepTheirText_data()
    {
        QTest::addColumn<QString>("kind");
        for (const QString& kind : QStringList{"dots", "heat", "bars", "grid", "composition", "replicates"})
            QTest::newRow(qPrintable(kind)) << kind;
    }

    void smallPanelsKeepTheirText()
    {
        QFETCH(const QString, kind);
        compareInEachType();
        addGeneLists(m_ui->document(), m_ui->entry().dataset,
                     {{"Markers", {"CD3E", "MS4A1", "LYZ", "NKG7", "PPBP", "HBB", "FCER1A", "IFIT3"}}});
        show(kind,
             {{"table", kind == u"grid" ? QString("leading_genes") : QString("counts")}, {"by", "label:lineage"}});
        const PagePtr page = smallPage(kind == u"grid" ? 110 : 50);
        QCOMPARE(faultsOf(*page), QStringList());
        for (const QString& type : QStringList{"B", "Mono", "NK", "T"})
            QVERIFY2(
                textsOn(page->sheet).indexOf(QRegularExpression(type + (kind == u"bars" ? R"( \(\d.*)" : QString()))) >=
                    0,
                qPrintable(type));
        QVERIFY(kind != u"dots" || textsOn(page->sheet).contains("100% expressing"));
    }

    void aChartScrollsRatherThanDropNames()
    {
        auto cells = std::make_shared<Dataset>(*m_ui->entry().dataset);
        QStringList names;
        for (int type = 0; type < 60; ++type)
            names << QString("Tissue-resident memory cells of kind %1").arg(type);
        std::vector<int> codes(cells->observationCount());
        std::ranges::generate(codes, [next = 0]() mutable { return next++ % 60; });
        cells->annotations.columns.push_back(Column::ofCategories("kind", codes, names));
        m_ui->document().replaceDataset("add", cells);
        ChartView& chart = show("composition", {{"by", "label:condition"}, {"of", "label:kind"}});
        QVERIFY(chart.findChild<QScrollBar*>()->isHidden());
        ChartView& crowded = show("composition", {{"by", "label:kind"}, {"of", "label:lineage"}});
        crowded.setFixedSize(600, 300);
        m_ui->settle();
        const Sheet sheet = sheetOf(crowded);
        QCOMPARE(findingsOn(sheet, {}, {}), QStringList());
        for (const QString& name : std::as_const(names))
            QVERIFY2(textsOn(sheet).contains(name), qPrintable(name));
        auto* scroll = crowded.findChild<QScrollBar*>();
        scroll->setValue(scroll->maximum());
        const QWidget& surface = *crowded.childAt(crowded.rect().center());
        QVERIFY(crowded.rect().contains(surface.mapToParent(crowded.keyPx("Mono").center().toPoint())));
    }
};

} // namespace

TISSUARY_TEST(PlotControlsTest)
#include "PlotControlsTest.moc"
