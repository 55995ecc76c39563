#include "core/methods/Analyses.h"
#include "tests/support/Testing.h"
#include "tests/support/Trials.h"

#include <thread>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

class AnalysesTest : public QObject {
    Q_OBJECT

private slots:
    void everyAnalysisCanBeCancelled_data()
    {
        QTest::addColumn<QString>("command");
        for (const Analysis& analysis : analyses())
            QTest::newRow(qPrintable(analysis.command)) << analysis.command;
    }

    void everyAnalysisCanBeCancelled()
    {
        QFETCH(const QString, command);
        QVERIFY(trials().contains(command));
        const Trial trial = trials()[command](1);
        Progress before;
        before.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAnalysis(*findAnalysis(command), trial.request, before));

        // A quick run may be nearly over by the time the watcher's turn comes.
        Progress midway;
        double reached = 0;
        std::jthread watcher([&](const std::stop_token& ended) {
            while (!ended.stop_requested() && midway.state().fraction < 0.1)
                std::this_thread::sleep_for(std::chrono::microseconds(200));
            midway.cancel();
            reached = midway.state().fraction;
        });
        bool cancelled = false;
        try {
            runAnalysis(*findAnalysis(command), trial.request, midway);
        } catch (const Cancelled&) {
            cancelled = true;
        }
        watcher.request_stop();
        watcher.join();
        QVERIFY2(cancelled || reached >= 0.5, qPrintable(QString::number(reached)));
    }

    void everyAnalysisWritesWhatItDeclares_data() { everyAnalysisCanBeCancelled_data(); }

    void everyAnalysisWritesWhatItDeclares()
    {
        QFETCH(const QString, command);
        const Analysis& analysis = *findAnalysis(command);
        Trial trial = trials()[command](1);
        RunRequest& request = trial.request;
        if (analysis.parameter("steps") != nullptr)
            request.values["steps"] = analysis.parameter("steps")->minimum;
        Progress progress;
        const Result result = runAnalysis(analysis, request, progress);
        QVERIFY(!analysis.outputs.isEmpty());
        for (const QString& piece : analysis.outputsFor(result.run.parameters))
            QVERIFY2(result.find(piece) != nullptr, qPrintable(piece));
    }

    void whatAnAnalysisDeclaresFitsItsParameters()
    {
        QHash<QString, QJsonObject> layouts;
        for (const Analysis& analysis : analyses()) {
            for (const Tab& tab : analysis.presentation.tabs) {
                QVERIFY2(!layouts.contains(tab.id) || (tab.shared && layouts[tab.id] == tab.layout),
                         qPrintable(tab.id));
                layouts[tab.id] = tab.layout;
            }
            QStringList named;
            for (const NextStep& step : analysis.presentation.steps)
                named << step.parameters << step.values.keys();
            for (const ColumnMeaning& column : analysis.presentation.columns)
                named << (column.refers == Column::Refers::Setting ? QStringList(column.key) : QStringList());
            for (const Parameter& parameter : analysis.parameters)
                named << parameter.unsets;
            for (const QString& name : std::as_const(named))
                QVERIFY2(analysis.parameter(name) != nullptr, qPrintable(analysis.command + u' ' + name));
        }
    }
};

} // namespace

TISSUARY_TEST(AnalysesTest)
#include "AnalysesTest.moc"
