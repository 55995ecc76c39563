#include "core/methods/Analyses.h"
#include "core/methods/Finding.h"
#include "core/simulate/Donors.h"
#include "tests/support/Pages.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"

#include <QFileDialog>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString withoutSpaces(QString text)
{
    return text.remove(QRegularExpression(R"(\s)")).normalized(QString::NormalizationForm_KC);
}

QString textOf(const QString& pdf)
{
    return withoutSpaces(outputOf("pdftotext", {"-raw", pdf, "-"}));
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
        const QString text = textOf(path);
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
        const QString again = textOf(m_scratch.path("again.pdf"));
        for (const QString& part : std::as_const(wanted))
            QVERIFY2(again.contains(withoutSpaces(part)), qPrintable(part));
        QCOMPARE(command({"--out", m_scratch.path("report.png")}), 2);
        QCOMPARE(command({"--out", m_scratch.path("other.pdf"), "--name", "No such data"}), 2);
        QVERIFY(!QFileInfo::exists(m_scratch.path("other.pdf")));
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
        QVERIFY(textOf(m_scratch.path("before.pdf")).contains(withoutSpaces("No analysis has been run")));
        const QString finding = findingOf(*ui.entry().result());
        QVERIFY2(finding.startsWith("No"), qPrintable(finding));
        QVERIFY(textOf(m_scratch.path("after.pdf")).contains(withoutSpaces(finding)));

        const QString kept = m_scratch.write("kept.pdf", "earlier");
        ui.window().session().exportReport(kept)->progress.cancel();
        ui.settle();
        QCOMPARE(m_scratch.read("kept.pdf"), "earlier");
    }
};

} // namespace

TISSUARY_TEST(ReportTest)
#include "ReportTest.moc"
