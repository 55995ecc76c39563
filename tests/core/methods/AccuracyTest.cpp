#include "tests/core/methods/RealFigures.h"
#include "tests/support/Testing.h"

using namespace tissuary::testing;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void realDataMeetTheirFigures_data()
    {
        QTest::addColumn<int>("index");
        const std::vector<AccuracyCase> cases = accuracyCases();
        for (int index = 0; index < std::ssize(cases); ++index) {
            if (cases[index].quick)
                QTest::newRow(qPrintable(cases[index].name)) << index;
        }
    }

    void realDataMeetTheirFigures()
    {
        REQUIRE_TEST_DATA()
        QFETCH(const int, index);
        const std::vector<Figure> figures = accuracyCases()[index].measure(2);
        QVERIFY(!figures.empty());
        for (const Figure& figure : figures)
            QVERIFY2(figure.met(), qPrintable(figure.text()));
    }
};

TISSUARY_TEST(AccuracyTest)
#include "AccuracyTest.moc"
