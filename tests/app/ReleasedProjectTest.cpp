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

    /// Empty if there is none. Curves are summed in single precision, so numbers need agree only as far as that holds.
    static QString firstDifference(const QByteArray& now, const QByteArray& then)
    {
        const QList<QByteArray> fields = QByteArray(now).replace('\n', ",\n,").split(',');
        const QList<QByteArray> earlier = QByteArray(then).replace('\n', ",\n,").split(',');
        for (qsizetype at = 0; at < std::max(fields.size(), earlier.size()); ++at) {
            const double number = earlier.value(at).toDouble();
            if (fields.value(at, "none") != earlier.value(at, "none") &&
                !(std::abs(fields.value(at).toDouble() - number) < 1e-5 * std::abs(number)))
                return QString::fromUtf8(fields.value(at) + " for " + earlier.value(at));
        }
        return {};
    }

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
            // A view may plot more than it did, in further columns.
            const QByteArray then = released.readAll();
            Table table = page->panels[panel].table.value_or(Table());
            while (table.columnCount() > 1 &&
                   !then.split('\n').front().contains(toCsv(Table{{table.columns.back()}}).split('\n').front()))
                table.columns.pop_back();
            const QString differs = firstDifference(toCsv(table), then);
            QVERIFY2(differs.isEmpty(), qPrintable(kind + ": " + differs));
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
