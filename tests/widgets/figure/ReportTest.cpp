#include "widgets/figure/report/Report.h"
#include "core/data/Columns.h"
#include "core/methods/Analyses.h"
#include "core/methods/Finding.h"
#include "core/simulate/Donors.h"
#include "tests/support/Pages.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/composer/Composer.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/figure/report/Excerpt.h"
#include "widgets/tables/TableModel.h"

#include <QFileDialog>
#include <QPushButton>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString withoutSpaces(QString text)
{
    return text.remove(QRegularExpression(R"(\s)")).normalized(QString::NormalizationForm_KC);
}

QString textOfPdf(const QString& pdf)
{
    return withoutSpaces(outputOf("pdftotext", {"-raw", pdf, "-"}));
}

Column textsOf(const QString& name, int count, const std::function<QString(int)>& text)
{
    QStringList texts;
    for (int row = 0; row < count; ++row)
        texts << text(row);
    return Column::ofTexts(name, texts);
}

Column numbersOf(const QString& name, int count, const std::function<double(int)>& number)
{
    std::vector<double> numbers(count);
    std::ranges::generate(numbers, [&, row = 0]() mutable { return number(row++); });
    return Column::ofNumbers(name, numbers);
}

class ReportTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void itHoldsTheDataEachResultAndTheMethodsAlsoWithNoDisplay()
    {
        PlantedSection::write(m_scratch.path("planted"));
        Driver ui;
        ui.open(m_scratch.path("planted"));
        ui.fit(m_scratch.path("planted"));
        const QString name = "<b>Mine</b> & %2";
        QVERIFY(rename(ui.document(), Named::Group, 0, name));
        ui.window().session().run(
            *findAnalysis("compare"),
            {.dataset = {}, .values = {{"by", "Hubs"}, {"a", ui.entry().groups()->categories[1]}}});
        ui.settle();
        QCOMPARE(ui.entry().results.size(), 2);
        setLimits(ui.document(), {Limits{.high = std::ranges::max(ui.entry().dataset->matrix->totals()) - 1}, {}, {}});
        ui.settle();

        ui.trigger("exportReport");
        auto* dialog = ui.child<QFileDialog>();
        QVERIFY(dialog != nullptr);
        dialog->reject();
        const QString path = m_scratch.path("report.pdf");
        ui.window().session().exportReport(path);
        ui.settle();
        QVERIFY(outputOf("pdfinfo", {path}).contains("(A4)"));
        QCOMPARE(outputOf("pdftoppm", {"-r", "20", path, m_scratch.path("page")}), "");
        const QString text = textOfPdf(path);
        QStringList wanted{ui.entry().dataset->name, "180 spots", "Quality limits leave out 1 others", name, "µm",
                           "Each point is a gene",   "Page 1 of"};
        for (const ResultEntry& result : ui.entry().results)
            wanted << result.shown->title << findingOf(*result.shown) << result.shown->warnings
                   << presentationOf(*result.shown).citation;
        for (const QString& part : std::as_const(wanted))
            QVERIFY2(text.contains(withoutSpaces(part)), qPrintable(part));

        ui.window().keeper().saveAs(m_scratch.path("study"));
        ui.awaitSaving();
        const auto command = [this](const QStringList& options) {
            return QProcess::execute("env", QStringList{"-u", "DISPLAY", "-u", "QT_QPA_PLATFORM",
                                                        QCoreApplication::applicationDirPath() + "/tissuary", "report",
                                                        m_scratch.path("study.tissuary")} +
                                                options);
        };
        QCOMPARE(command({"--out", m_scratch.path("again.pdf")}), 0);
        const QString again = textOfPdf(m_scratch.path("again.pdf"));
        for (const QString& part : std::as_const(wanted))
            QVERIFY2(again.contains(withoutSpaces(part)), qPrintable(part));
        QCOMPARE(command({"--out", m_scratch.path("report.png")}), 2);
        QCOMPARE(command({"--out", m_scratch.path("other.pdf"), "--name", "No such data"}), 2);
        QVERIFY(!QFileInfo::exists(m_scratch.path("other.pdf")));
    }

    void anExcerptHasEachGroupAndItsAdjustedP()
    {
        const Table sets{{textsOf("set", 300, [](int row) { return QString::number(row) + QString(200, u'x'); }),
                          textsOf("group", 300, [](int row) { return QString::number(row / 100); }),
                          numbersOf("normalised_score", 300, [](int) { return 2; }),
                          numbersOf("p_adjusted", 300, [](int row) { return 1.0 / (1 + row); }),
                          textsOf("genes", 300, [](int) { return QString(200, u'y'); })}};
        const Excerpt excerpt = excerptOf(sets, nullptr, 600);
        QVERIFY(excerpt.table.has({"set", "group", "normalised_score", "p_adjusted"}));
        QVERIFY(excerpt.table.column("set").text(0).startsWith("299"));
        for (const QString& group : QStringList{"0", "1", "2"})
            QCOMPARE(excerpt.table.column("group").texts.count(group), 5);
        QVERIFY2(excerpt.caption.contains("15 of 300"), qPrintable(excerpt.caption));
    }

    void anExcerptHasTheLargestShares()
    {
        Table niches{{textsOf("niche", 3, [](int row) { return QString::number(row); })}};
        for (int type = 0; type < 30; ++type)
            niches.columns.push_back(
                numbersOf(QString("Type %1").arg(type), 3, [type](int row) { return type == 27 + row ? 0.7 : 0.01; }));
        const Excerpt excerpt = excerptOf(niches, nullptr, 600);
        QCOMPARE(excerpt.table.columnCount(), 2);
        QVERIFY(excerpt.table.columns.back().text(1).startsWith("Type 28 (70%), "));

        // These are shares of no one whole.
        niches.columns[25] = numbersOf("Other", 3, [](int) { return 0.5; });
        const Excerpt narrowed = excerptOf(niches, nullptr, 600);
        QVERIFY(narrowed.table.has({"niche", "Type 27", "Type 28", "Type 29"}));
        QVERIFY(!narrowed.table.has({"Type 26"}));
        QVERIFY(narrowed.caption.contains("left out"));
    }

    void anExcerptHasWhatTheFindingIsAboutInEachPatient()
    {
        const Table bands{{textsOf("name", 160,
                                   [](int row) {
                                       return row % 40 < 36 ? QString("Clone %1").arg(row % 40 / 4)
                                                            : QString("T cells");
                                   }),
                           textsOf("patient", 160, [](int row) { return QString::number(row / 40); }),
                           textsOf("band", 160, [](int row) { return QString("Band %1").arg(row % 4); }),
                           numbersOf("share", 160, [](int row) { return row / 1000.0; }),
                           numbersOf("count", 160, [](int) { return 7; })}};
        Result result;
        result.pieces.push_back({.name = "immune", .title = {}, .table = {}});
        const Table shown = excerptOf(bands, &result, 900).table;
        QCOMPARE(shown.column("name").texts, QStringList(4, "T cells"));
        QCOMPARE(shown.column("Band 3").text(3), "15.9% (7)");
    }

    void aGridHasItsNoteOnceAndNotesOfSamplesAreFolded()
    {
        PlantedSection::write(m_scratch.path("grid"));
        Driver ui;
        ui.open(m_scratch.path("grid"));
        ui.fit(m_scratch.path("grid"));
        Appearance look = ui.document().appearance();
        look.image.brightness = 0.2;
        const Figure figure{
            .name = "Grid",
            .panels = {
                panelOf(ui.entry(), look,
                        {{"view", "tissue"},
                         {"settings", QJsonObject{{"split", keyOf({Colouring::Source::Groups}, ui.entry())}}}})}};
        ui.window().session().exportFigure(figure, m_scratch.path("grid.pdf"));
        ui.settle();
        const QString text = textOfPdf(m_scratch.path("grid.pdf"));
        QVERIFY2(text.count("n=") > 1 && text.count("brightness+20") == 1, qPrintable(text));

        auto two = std::make_shared<Dataset>(*ui.entry().dataset);
        two->sections.push_back(two->sections.front());
        two->sections[0].name = "A1";
        two->sections[1].name = "A10";
        two->notes = {"A1: No image. Use File > Attach a scan.", "Odd. To move it, press J and click a cell.",
                      "A10: No image. Use File > Attach a scan."};
        DataEntry entry = ui.entry();
        entry.dataset = two;
        entry.results.clear();
        QCOMPARE(reportOf(entry, look).chapters.front().warnings, QStringList({"A1, A10: No image.", "Odd."}));
    }

    void oneClickMakesAFigureOfTheResults()
    {
        PlantedSection::write(m_scratch.path("drafted"));
        Driver ui;
        ui.open(m_scratch.path("drafted"));
        ui.fit(m_scratch.path("drafted"));
        ui.window().session().run(
            *findAnalysis("compare"),
            {.dataset = {}, .values = {{"by", "Hubs"}, {"a", ui.entry().groups()->categories[1]}}});
        ui.settle();
        ui.window().findChild<QPushButton*>("next figure")->click();
        ui.settle();
        QStringList kinds;
        for (const FigurePanel& panel : ui.document().figure()->panels)
            kinds << panel.view["view"].toString();
        QVERIFY2(kinds.size() == 4 && kinds.front() == u"tissue" && kinds.contains("volcano") &&
                     !kinds.contains("table"),
                 qPrintable(kinds.join(u' ')));

        const auto buttons = ui.window().findChild<Composer*>()->findChildren<QPushButton*>();
        const auto out = std::ranges::find(buttons, QString("Export…"), &QPushButton::text);
        QVERIFY(out != buttons.end() && (*out)->isEnabled());
        ui.document().undoStack().undo();
        QVERIFY(ui.document().figure() == nullptr && !(*out)->isEnabled());
        // The window of figures never opens empty.
        ui.trigger("figures");
        ui.settle();
        QCOMPARE(ui.document().figure()->panels.size(), 4);
    }

    void aColumnKeepsOneNumberOfDecimals()
    {
        TableModel model;
        model.setTable(std::make_shared<const Table>(Table{
            {Column::ofNumbers("share", {0.5, 0.1234, 1, -1e-5}), Column::ofNumbers("fold", {12.3456, 2, -0.5, NAN}),
             Column::ofNumbers("p", {0.5, 0.01234, 2e-7, 1}), Column::ofNumbers("cells", {1200, 3, 0, 45})}}));
        QStringList shown;
        for (int cell = 0; cell < 16; ++cell)
            shown << model.index(cell % 4, cell / 4).data().toString();
        QCOMPARE(shown.join(u' ').toLower(),
                 "0.500 0.123 1.000 0.000 12.35 2.00 -0.50  0.500 0.012 2.0e-07 1 1,200 3 0 45");
    }

    void itSaysWhenNothingWasRunOrFound()
    {
        Progress progress;
        auto cells = std::make_shared<Dataset>(*simulateDonors({.cellsPerDonor = 60}, progress).dataset);
        std::vector<int> sides(cells->observationCount());
        std::ranges::generate(sides, [next = 0]() mutable { return next++ % 2; });
        cells->annotations.columns.push_back(Column::ofCategories("side", sides, {"even", "odd"}));
        Driver ui;
        ui.document().addDataset(cells);
        ui.settle();
        ui.window().session().exportReport(m_scratch.path("before.pdf"));
        ui.window().session().run(*findAnalysis("compare"), {.dataset = {}, .values = {{"by", "side"}, {"a", "even"}}});
        ui.settle();
        ui.window().session().exportReport(m_scratch.path("after.pdf"));
        ui.settle();
        QVERIFY(textOfPdf(m_scratch.path("before.pdf")).contains(withoutSpaces("No analysis has been run")));
        const QString finding = findingOf(*ui.entry().result());
        QVERIFY2(finding.startsWith("No"), qPrintable(finding));
        QVERIFY(textOfPdf(m_scratch.path("after.pdf")).contains("inodd"));
        QVERIFY(!textOfPdf(m_scratch.path("after.pdf")).contains("therest"));
        QVERIFY(textOfPdf(m_scratch.path("after.pdf")).contains(withoutSpaces(finding)));

        const QString kept = m_scratch.write("kept.pdf", "earlier");
        ui.window().session().exportReport(kept)->progress.cancel();
        ui.settle();
        QCOMPARE(m_scratch.read("kept.pdf"), "earlier");
    }
};

} // namespace

TISSUARY_TEST(ReportTest)
#include "ReportTest.moc"
