#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/Pages.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <filesystem>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// The project and its source data were written by the release of format 2, and are never written again.
class ReleasedProjectTest : public QObject {
    Q_OBJECT

    static void expectWhole(Driver& ui)
    {
        QSet<QString> commands;
        for (const DataEntryPtr& entry : ui.document().entries()) {
            for (const ResultEntry& result : entry->results)
                commands << result.shown->run.command;
        }
        QCOMPARE(commands.size(), 21);
        QVERIFY(std::ranges::all_of(commands, findAnalysis));
        const DataEntry& tissue = *ui.document().entries().front();
        QCOMPARE(tissue.names(Named::CellState).front(), "Tumour");
        QCOMPARE(tissue.names(Named::Group).at(1), "Stroma");
        QCOMPARE(tissue.regions.at(0).region.shape.area(), 150000);
        QCOMPARE(tissue.selections.at(0).count(), 6);

        const PagePtr page = pageOf(ui, *ui.document().figure());
        QVERIFY(page);
        QSet<QString> kinds;
        for (int panel = 0; panel < std::ssize(page->panels); ++panel) {
            const QString kind = page->figure.panels[panel].view["view"].toString();
            QFile released(TISSUARY_SAVED_PROJECTS "/every-analysis-source-data/panel_" + page->figure.letterOf(panel) +
                           ".csv");
            QVERIFY2(released.open(QIODevice::ReadOnly), qPrintable(released.fileName()));
            QVERIFY2(toCsv(page->panels[panel].table.value_or(Table())) == released.readAll(), qPrintable(kind));
            kinds << kind;
        }
        QCOMPARE(kinds.size(), 31);
    }

private slots:
    void itOpensWholeAndExportsTheSameSourceDataAlsoWhenSavedAgain()
    {
        const Scratch scratch;
        std::filesystem::copy(QDir(TISSUARY_SAVED_PROJECTS "/every-analysis.tissuary").filesystemPath(),
                              QDir(scratch.path("study.tissuary")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        auto ui = std::make_unique<Driver>();
        ui->open(scratch.path("study.tissuary"));
        expectWhole(*ui);
        saveAndReopen(ui, scratch.path("again"));
        expectWhole(*ui);
    }
};

} // namespace

TISSUARY_TEST(ReleasedProjectTest)
#include "ReleasedProjectTest.moc"
