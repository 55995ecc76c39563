#include "tests/core/methods/RealFigures.h"
#include "tests/support/Testing.h"

using namespace tissuary::testing;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void realDataMeetTheirFigures_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : accuracyCases())
            QTest::newRow(qPrintable(name)) << name;
    }

    void realDataMeetTheirFigures()
    {
        REQUIRE_TEST_DATA()
        QFETCH(const QString, name);
        const std::vector<Figure> figures = measureAccuracy(name, 2);
        QVERIFY(!figures.empty());
        for (const Figure& figure : figures)
            QVERIFY2(figure.met(), qPrintable(figure.text()));
    }
};

TISSUARY_TEST(AccuracyTest)
#include "AccuracyTest.moc"
