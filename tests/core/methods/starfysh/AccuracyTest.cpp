#include "tests/core/methods/starfysh/RealMetrics.h"
#include "tests/support/Testing.h"

using namespace tissuary::testing;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void realDataMeetTheirMetrics_data()
    {
        QTest::addColumn<int>("index");
        const std::vector<AccuracyCase> cases = accuracyCases();
        for (int index = 0; index < std::ssize(cases); ++index) {
            if (cases[index].quick || qEnvironmentVariableIsSet("ALL_CASES"))
                QTest::newRow(qPrintable(cases[index].name)) << index;
        }
    }

    void realDataMeetTheirMetrics()
    {
        REQUIRE_TEST_DATA()
        QFETCH(const int, index);
        const std::vector<Metric> metrics = accuracyCases()[index].measure(2);
        QVERIFY(!metrics.empty());
        QCOMPARE(missedOf(metrics), QString());
    }
};

TISSUARY_TEST(AccuracyTest)
#include "AccuracyTest.moc"
