#include "core/data/Times.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class CourseInputTest : public QObject {
    Q_OBJECT

    static constexpr auto steady =
        "day,A,B,C\n0,200,500,300\n10,240,470,290\n20,290,400,310\n30,330,390,280\n40,390,330,280\n50,420,270,310\n";
    Scratch m_scratch;

    Result fitted(const QByteArray& table, QVariantMap values = {}) const
    {
        values["draws"] = 100;
        return resultOf("interactions", recordsIn(m_scratch.write("course.csv", table)), values);
    }

private slots:
    void timesAreReadAsPeopleWriteThem()
    {
        const auto read = [](const QStringList& texts, DateOrder order = DateOrder::Unknown) {
            return timesOf(Column::ofTexts("time", texts), order).values;
        };
        using Numbers = std::vector<double>;
        QCOMPARE(read({"day 7", "D-14", "Day0", "d+3"}), Numbers({7, -14, 0, 3}));
        QCOMPARE(read({"36 h", "2 days", "0.5h"}), Numbers({36, 48, 0.5}));
        QCOMPARE(read({"2024-03-01", "2024-02-28", "2024/03/11"}), Numbers({2, 0, 12}));
        QCOMPARE(read({"1 Mar 2024", "February 28, 2024", "11-MAR-2024"}), Numbers({2, 0, 12}));
        QCOMPARE(read({"01/03/2024", "28/02/2024"}), Numbers({2, 0}));
        QCOMPARE(read({"03/01/2024", "02/28/2024"}), Numbers({2, 0}));
        QVERIFY_THROWS_EXCEPTION(AmbiguousDates, read({"01/03/2024", "02/03/2024"}));
        QCOMPARE(read({"01/03/2024", "02/03/2024"}, DateOrder::DayFirst), Numbers({0, 1}));
        QCOMPARE(read({"01/03/2024", "02/03/2024"}, DateOrder::MonthFirst), Numbers({0, 31}));
        VERIFY_REFUSED(read({"day 1", "relapse"}), "relapse");
    }

    void everyLayoutGivesTheSameSamples_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("wide") << QByteArray("day,A,B\n-7,10,30\n0,20,20\n7,35,15\n");
        QTest::newRow("typed") << QByteArray(
            "Trial 4\n\nTime;Patient;A;B\nDay 7;1;35;15\n\nD-7;2;10;30\nday 0;1;20;20\n");
        QTest::newRow("percent") << QByteArray("day,A,B,n_cells\n-7,25%,75%,40\n0,50%,50%,40\n7,70%,30%,50\n");
        QTest::newRow("shares") << QByteArray("day;A;B;n_cells\n-7;0,25;0,75;40\n0;0,5;0,5;40\n7;0,7;0,3;50\n");
        QTest::newRow("a sum") << QByteArray("day,alle,A,B\n-7,40,10,30\n0,40,20,20\n7,50,35,15\n");
        QTest::newRow("counts beside shares")
            << QByteArray("day,A,B,sorted\n-7,0.25,0.75,40\n0,0.5,0.5,40\n7,0.7,0.3,50\n");
        QTest::newRow("long") << QByteArray("day,cell type,count\n-7,A,10\n-7,B,30\n0,A,20\n0,B,20\n7,B,15\n7,A,35\n");
        QTest::newRow("cells") << "day,cell_type\n" + QByteArray("-7,A\n").repeated(10) +
                                      QByteArray("-7,B\n").repeated(30) + QByteArray("0,A\n0,B\n").repeated(20) +
                                      QByteArray("7,A\n").repeated(35) + QByteArray("7,B\n").repeated(15);
    }

    void everyLayoutGivesTheSameSamples()
    {
        QFETCH(const QByteArray, table);
        const Result result = fitted(table);
        const Table& samples = result.piece("samples").table;
        QCOMPARE(samples.columnCount(), 7);
        QCOMPARE(samples.column("time").numbers, std::vector<double>({-7, 0, 7}));
        QCOMPARE(samples.column("n_cells").numbers, std::vector<double>({40, 40, 50}));
        for (const auto& [row, share] : {std::pair(0, 0.25), {1, 0.5}, {2, 0.7}})
            QVERIFY(std::abs(samples.column("A").numbers[row] - share) < 1e-6);
        QVERIFY(result.warnings.join(' ').contains("too few to support any edge"));
    }

    void aSampleOfThreeCellsCountsForLittle()
    {
        const Result with = fitted(QByteArray(steady) + "25,3,0,0\n");
        QVERIFY(with.warnings.join(' ').contains("count for little. Their times: 25"));
        QVERIFY(std::abs(with.piece("fit").table.column("mean").numbers[50] -
                         fitted(steady).piece("fit").table.column("mean").numbers[50]) < 0.02);
    }

    void gapsAndConstantTypesAreNamed()
    {
        const Result gap = fitted(QByteArray(steady) + "25,300,,100\n");
        QVERIFY(gap.warnings.join(' ').contains("time 25"));
        QCOMPARE(gap.piece("fit").table.column("mean").numbers,
                 fitted(steady).piece("fit").table.column("mean").numbers);
        const Result flat = fitted("day,A,B,C\n0,0.1,0.7,0.2\n1,0.3,0.5,0.2\n2,0.4,0.4,0.2\n3,0.6,0.2,0.2\n");
        QVERIFY(flat.warnings.join(' ').contains("no edges: C"));
        QCOMPARE(flat.piece("edges").table.rowCount(), 2);
        VERIFY_REFUSED(fitted("day,A,B\n0,1,2\n1,2,3\n1,5,5\n"), "fewer than three different times");
        VERIFY_REFUSED(fitted("day,A,B\n0,1,2\n1,-2,3\n2,5,5\n"), "negative");
    }

    void aPriorIsMatchedByName()
    {
        const auto edgesUnder = [this](const QByteArray& prior) {
            const Result result = fitted(steady, {{"prior", m_scratch.write("prior.csv", prior)}});
            const Table& edges = result.piece("edges").table;
            QStringList names;
            for (int row = 0; row < edges.rowCount(); ++row)
                names << edges.column("source").text(row) + edges.column("target").text(row);
            return names.join(' ') +
                   (result.warnings.join(' ').contains("only their curves: C") ? QString(" and C alone") : QString());
        };
        QCOMPARE(edgesUnder("target,A,B,C\nA,0,1,1\nB,1,0,0\nC,0,0,0\n"), "BA CA AB and C alone");
        QCOMPARE(edgesUnder(";c;a;b\nb;0;1;0\nc;0;0;0\na;1;0;1\n"), "BA CA AB and C alone");
        QCOMPARE(edgesUnder("Source,Target\nB,A\nC,A\nA,B\n"), "BA CA AB and C alone");
        QCOMPARE(edgesUnder("C,B,A,target,notes\n1,1,0,A,checked\n0,0,1,B,\n0,0,0,C,checked\n"),
                 "BA CA AB and C alone");
        VERIFY_REFUSED(edgesUnder("target,A,B,C\nAA,0,1,1\nB,1,0,0\nC,0,0,0\n"), "names AA");
        VERIFY_REFUSED(edgesUnder("target,A,B,X\nA,0,1,1\nB,1,0,0\nX,0,0,0\n"), "C");
    }
};

TISSUARY_TEST(CourseInputTest)
#include "CourseInputTest.moc"
