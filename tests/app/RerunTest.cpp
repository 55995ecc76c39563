#include "core/methods/Rerun.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Therapy.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/panels/Banner.h"
#include <QClipboard>
#include <QPlainTextEdit>
#include <QProcess>
#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

class RerunTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_runs = 0;

    static void run(Driver& ui, const QString& command, const RunRequest& request)
    {

        ui.window().session().run(*findAnalysis(command), request);
        ui.settle();
        QCOMPARE(ui.entry().result()->run.command, command);
    }

    /// Copies the command of the current result, and checks that a shell gets the same first rows from it.
    void checkRerun(Driver& ui, const QString& piece, bool needsFiles = true)
    {
        const ResultPtr result = ui.entry().result();
        const DatasetPtr dataset = ui.entry().dataset;
        QCOMPARE(needsInputFiles(*findAnalysis(result->run.command), result->run, *dataset), needsFiles);
        if (needsFiles)
            ui.window().session().copyCommand(m_scratch.path(QString("it's $(run) %1").arg(++m_runs)));
        else
            ui.trigger("copyCommand");
        ui.settle();
        QProcess shell;
        shell.setWorkingDirectory(m_scratch.path());
        shell.start("sh", {"-c", shellLine({QCoreApplication::applicationDirPath() + u'/'}) +
                                     QGuiApplication::clipboard()->text()});
        QVERIFY2(shell.waitForFinished(-1) && shell.exitCode() == 0, shell.readAllStandardError().constData());
        const Piece& expected = result->piece(piece);
        const QByteArrayList ours =
            toCsv(expected.hasRowPerObservation() ? withIds(*dataset, expected.table) : expected.table).split('\n');
        const QByteArrayList theirs = m_scratch.read(result->run.command + "-result/" + piece + ".csv").split('\n');
        QVERIFY(ours.size() > 2);
        QCOMPARE(theirs, ours);
    }

private slots:
    void anOpenReferenceAndRevisedHubsAreRepeated()
    {
        const QString cells = m_scratch.path("cells");
        const QString spots = m_scratch.path("spots");
        PlantedSection::write(cells);
        PlantedSection::write(spots);
        Driver ui;
        ui.open(cells);
        ui.fit(cells);
        ui.open(spots);
        const QString name = ui.document().entries().front()->dataset->name;
        run(ui, "deconvolve", {.dataset = {}, .values = {{"reference", name}, {"label", "Hubs"}}});
        checkRerun(ui, "cell_proportions");
        ui.window().session().revise({"deconvolve", {}, [](const QVariantMap&) {
                                          return QVariantMap{{"hubs", 5}, {"merge-hubs", QStringList("2+4")}};
                                      }});
        ui.settle();
        checkRerun(ui, "hub_composition");
    }

    void editedMarkersReplaceTheFitAndAreRepeated()
    {
        const QString folder = m_scratch.path("edited");
        PlantedSection::write(folder);
        Driver ui;
        ui.open(folder);
        ui.fit(folder);
        const ResultPtr first = ui.entry().results.front().fitted;
        const auto markersOf = [&ui](int state) {
            ui.document().setColouring({Colouring::Source::CellState, state});
            return ui.child<QPlainTextEdit>("stateMarkers")->toPlainText();
        };
        const std::array given{markersOf(0), markersOf(1)};
        const auto type = [&](int state, const QString& genes) {
            markersOf(state);
            auto* field = ui.child<QPlainTextEdit>("stateMarkers");
            field->selectAll();
            QTest::keyClicks(field, genes);
            QTest::keyClick(field, Qt::Key_Return);
        };

        // The second edit comes while the first is being fitted. Together they swap two states.
        type(0, given[1]);
        type(1, given[0]);
        ui.settle();
        QCOMPARE(ui.entry().results.size(), 1U);
        QVERIFY(!ui.entry().draftShares);
        QCOMPARE(ui.entry().colouring, (Colouring{Colouring::Source::CellState, 1}));
        for (int spot = 0; spot < PlantedSection::spotCount; ++spot)
            QCOMPARE(ui.entry().colours.values[spot] > 0.5, PlantedSection::typeOf(spot) == 0);
        QCOMPARE(markersOf(0), given[1]);
        checkRerun(ui, "proportions", false);

        ui.document().undoStack().undo();
        QCOMPARE(ui.entry().results.front().fitted, first);
        type(0, "NO_SUCH_GENE");
        ui.settle();
        QVERIFY(ui.window().banner().text().contains("NO_SUCH_GENE"));
        QCOMPARE(ui.entry().results.front().fitted, first);

        // A fit that another result rests on stays.
        ui.window().banner().dismiss();
        run(ui, "colocalise", {});
        type(0, given[0].section(u',', 1));
        ui.settle();
        QCOMPARE(ui.entry().results.size(), 3U);
        QCOMPARE(ui.entry().results.front().fitted, first);
        QVERIFY(ui.entry().result()->warnings.front().contains(ui.entry().results[1].shown->title));
    }

    void runsOnFilesAreRepeated()
    {
        const QString folder = m_scratch.path("a 'section'; echo");
        PlantedSection::write(folder);
        Driver ui;
        ui.open(folder);
        ui.fit(folder);
        checkRerun(ui, "proportions", false);
        run(ui, "autocorrelation", {.dataset = {}, .seed = 7});
        checkRerun(ui, "genes");

        const int count = ui.entry().dataset->observationCount();
        std::vector<int> some(count / 3);
        std::iota(some.begin(), some.end(), 0);
        ui.document().select(Selection::ofMembers(count, some, "-lasso, \"one\""));
        some.resize(2 * count / 3);
        std::iota(some.begin(), some.end(), 5);
        run(ui, "compare",
            {.dataset = {},
             .values = {{"by", "Selection"}, {"a", "-lasso, \"one\""}},
             .observations = some,
             .scope = "Some"});
        // The command repeats the run as it was, also from a saved project.
        ui.document().select(Selection::ofMembers(count, {1, 2, 3}, "other"));
        ui.window().keeper().saveAs(m_scratch.path("study.tissuary"));
        ui.awaitSaving();
        ui.trigger("close");
        ui.settle();
        ui.open(m_scratch.path("study.tissuary"));
        checkRerun(ui, "genes");

        const Table ranking = ui.entry().result()->piece("genes").table;
        const QStringList& genes = ranking.column("gene").texts;
        const GeneSets lists{"Mine", {{"Top genes", genes.first(8)}, {"Last", genes.last(8)}}};
        run(ui, "enrich",
            {.dataset = {},
             .values = {{"ranking", ui.entry().results.back().id}, {"sets", "Mine"}},
             .inputs = {{"Mine", lists}}});
        checkRerun(ui, "sets");
    }

    void pathsAndRenamedClustersOnPartOfTheCellsAreRepeated()
    {
        Progress progress;
        Driver ui;
        ui.document().addDataset(simulateLineages({.cells = 400, .genes = 200}, progress).dataset);
        std::vector<int> some(340);
        std::iota(some.begin(), some.end(), 60);
        run(ui, "trajectories",
            {.dataset = {}, .values = {{"seeds", 1}, {"steps", 200}}, .observations = some, .scope = "Some"});
        ui.window().session().revise(Revision::adding("trajectories", "add a path", "path", "rows=71:399"));
        ui.settle();
        checkRerun(ui, "paths");

        run(ui, "cluster", {.dataset = {}});
        QVERIFY(rename(ui.document(), Named::Group, 0, "Zebra"));
        run(ui, "markers", {.dataset = {}, .values = {{"cluster", "Clusters"}}, .observations = some, .scope = "Some"});
        QCOMPARE(ui.entry().result()->piece("markers").table.column("cluster").text(0), "Zebra");
        checkRerun(ui, "candidates");
    }

    void runsOnDataFromNoFileAreRepeated()
    {
        Progress progress;
        const SimulatedDonors made = simulateDonors({.cellsPerDonor = 100}, progress);
        Driver ui;
        ui.document().addDataset(made.dataset);
        run(ui, "signatures", {.dataset = {}, .values = {{"cluster", "type"}, {"keep-groups", true}}});
        checkRerun(ui, "signature");
        const ResultPtr signatures = ui.entry().result();
        ui.document().addDataset(made.bulk);
        run(ui, "unmix", {.dataset = {}, .values = {{"signature", "Blood"}}, .inputs = {{"Blood", signatures}}});
        checkRerun(ui, "proportions");
        ui.document().addDataset(simulateTherapy({.cellsPerSample = 60}, progress).dataset);
        run(ui, "interactions", {.dataset = {}, .values = {{"condition", "response"}, {"draws", 100}}});
        checkRerun(ui, "edges");
    }
};

TISSUARY_TEST(RerunTest)
#include "RerunTest.moc"
