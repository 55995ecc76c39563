#include "core/io/output/ResultWriter.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tissue/Positions.h"
#include "tests/core/io/Fixtures.h"

#include <random>

using namespace tissuary;
using namespace tissuary::testing;

class TableTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString counts(const QByteArray& text, std::optional<GenesIn> genesIn = {}) const
    {
        return describe(*opened({.path = m_scratch.write("counts.csv", text), .genesIn = genesIn}));
    }

    QString positions(const QByteArray& text) const
    {
        Progress progress;
        QStringList rows;
        for (const Position& spot : readPositions(m_scratch.write("positions.csv", text), progress))
            rows << QString("%1 %2 %3").arg(spot.id).arg(spot.fullResPx.x()).arg(spot.fullResPx.y());
        return rows.join(" | ");
    }

private slots:
    void variationsGiveTheSameValues_data()
    {
        QTest::addColumn<QString>("variation");
        for (const QString& name : variationsOf("a,b\n").keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void variationsGiveTheSameValues()
    {
        QFETCH(const QString, variation);
        QCOMPARE(counts(variationsOf("gene,a,b,c\nCD3E,1,0,2.5\nNA,0,1200,3\n")[variation]),
                 "a b c | CD3E 1 0 2.5 | NA 0 1200 3");
        QCOMPARE(counts(variationsOf(",CD3E,LYZ\na,1,0\nb,0,2\nc,3,4\n")[variation]), "a b c | CD3E 1 0 3 | LYZ 0 2 4");
        QCOMPARE(positions(variationsOf("Spot,Y,X\na,1.5,-2\nb,30,4.125\n")[variation]), "a -2 1.5 | b 4.125 30");
        QCOMPARE(positions(variationsOf("a,1,0,0,10,20\nb,1,0,2,10,40.5\n")[variation]), "a 20 10 | b 40.5 10");
    }

    void layoutsOfCounts()
    {
        const QString expected = "a b | CD3E 1 0 | LYZ 0 100000";
        QCOMPARE(counts("a\tb\nCD3E\t1\t0\nLYZ\t0\t1e+05\n"), expected);
        QCOMPARE(counts("\"a\" \"b\"\n\"CD3E\" 1 0\n\"LYZ\" 0 100000\n"), expected);
        QCOMPARE(counts("id,symbol,a,b\nENSG00000198851,CD3E,1,0\nENSG00000090382,LYZ,0,100000\n"), expected);
        QCOMPARE(counts(",gene,a,b\n0,CD3E,1,0\n1,LYZ,0,100000\n"), expected);
        QCOMPARE(counts("gene,a,b\nCD3E,1,0\nLYZ,0,\"100,000\"\nTotal,1,100000\n"), expected);
        QCOMPARE(counts("gene,a,b,Remarks\nCD3E,1,0,\nLYZ,0,100000,checked\n"), expected);
        QCOMPARE(counts("gene,a,b,Total\nCD3E,1,0,1\nLYZ,0,100000,100000\n"), expected);
        QCOMPARE(counts("gene,a,b\nCD3E,1,0\nLYZ,0,2\n", GenesIn::Columns), "CD3E LYZ | a 1 0 | b 0 2");
        QCOMPARE(counts(",foo,bar\n1x1,1,0\n1x2,0,2\n1x3,0,3\n"), "1x1 1x2 1x3 | foo 1 0 0 | bar 0 2 3");
    }

    void badCountsAreRefused()
    {
        VERIFY_REFUSED(counts(""), "counts.csv: The file is empty");
        VERIFY_REFUSED(counts("a,b,c\n0,1,2\n0,3,4\n"), "holds values and not names");
        VERIFY_REFUSED(counts("gene,a,b\n"), "not a table of counts");
        VERIFY_REFUSED(counts("T,B\nCD3E,CD19\n"), "not a table of counts");
        VERIFY_REFUSED(counts("gene,a,b\nCD3E,1,0\nLYZ,0"), "Line 3: Column 3 is empty");
        VERIFY_REFUSED(counts("gene,a,b\nCD3E,1,0\n\nLYZ,NA,1\n"), "Line 4: Column 2 holds \"NA\"");
        VERIFY_REFUSED(counts("gene,a,b\nCD3E,1,0\nLYZ,1,1,1\n"), "more cells");
        VERIFY_REFUSED(counts("gene,a,b\nCD3E,1,0\n\"LYZ,1,1\n"), "never closed");
        VERIFY_REFUSED(counts("gene,a,b\nCD3E,1,1e99\n"), "Line 2: 1e+99 is too large");
        VERIFY_REFUSED(counts("gene\ta\tb\nCD3E\t1,234\t0\n"), "\"1,234\" can be read as");
        VERIFY_REFUSED(counts("gene;a;b\nCD3E;1.234;0\n"), "\"1.234\" can be read as");
        VERIFY_REFUSED(counts(gzipped("gene,a,b\nCD3E,1,0\n").chopped(5)), "cut off");
        VERIFY_REFUSED(counts(QByteArray("\x01\x02\0\x03", 4)), "not a text table");
        VERIFY_REFUSED(counts("gene,M\xfcller,M\xf6ller\nCD3E,1,0\n"), "not UTF-8");
    }

    void layoutsOfPositions()
    {
        QCOMPARE(positions("x\ty\tpixel_x\tpixel_y\tselected\n22\t12\t45.5\t23\t1\n"), "22x12 45.5 23");
        QCOMPARE(positions("tissue,row,col,imagerow,imagecol\na,1,0,0,7,9\n"), "a 9 7");
        QCOMPARE(positions(",barcode,xcoord,ycoord\n0,a,1,2\n1,b,NA,NA\nTotal,,1,2\n"), "a 1 2");
        QCOMPARE(positions(",0,1\na,1,2\nb,3,4\n"), "a 1 2 | b 3 4");
        VERIFY_REFUSED(positions("id,north,east\na,1,2\n"), "name two columns x and y");
        VERIFY_REFUSED(positions("id,x,y\na,1,2\na,1,3\n"), "Line 3: \"a\" already has another position");
        VERIFY_REFUSED(positions("id,x,y\na,1,2\nb,1"), "Line 3: Column 3 is empty");
    }

    void idsMatchOnlyWhereThereIsNoDoubt()
    {
        std::vector<Position> spots;
        for (const QString& id : QStringList{"AAC-1", "10x13", "ccg", "TT-1", "TT.1", "GG-1"})
            spots.push_back({.id = id, .fullResPx = {}});
        QCOMPARE(matchPositions({"AAC.1", "X10x13", "CCG-1", "TT", "GG-2"}, spots), (std::vector{0, 1, 2, -1, -1}));
    }

    void anyTextSurvivesWritingAndReading()
    {
        std::mt19937 random(3);
        const QString alphabet = "ab,;\"\n \u00e9\u4e2d";
        Table table{{Column::ofTexts("first", {}), Column::ofTexts("second", {})}};
        // Long enough to cross the reader's blocks.
        for (int cell = 0; cell < 80000; ++cell) {
            QString text = "<";
            for (auto left = random() % 6; left > 0; --left)
                text += alphabet[static_cast<qsizetype>(random() % alphabet.size())];
            table.columns[cell % 2].texts << text + '>';
        }
        Progress progress;
        TableReader reader(m_scratch.write("texts.csv", toCsv(table).replace("\n", "\r\n")), progress);
        QCOMPARE(reader.readHeader(), (QStringList{"first", "second"}));
        for (int row = 0; row < table.rowCount(); ++row) {
            QVERIFY(reader.next());
            QCOMPARE(reader.texts(), (QStringList{table.columns[0].texts[row], table.columns[1].texts[row]}));
        }
        QVERIFY(!reader.next());
    }

    void damagedTablesAreReadOrRefused()
    {
        std::mt19937 random(5);
        const QByteArray alphabet = ",;\t\"\n\r .-1e#";
        int refused = 0;
        for (int trial = 0; trial < 400; ++trial) {
            QByteArray text = "id,x,y\nCD3E,1,0\nLYZ,2.5,3\n";
            for (auto left = 1 + (random() % 5); left > 0; --left)
                text[static_cast<qsizetype>(random() % text.size())] =
                    alphabet[static_cast<qsizetype>(random() % alphabet.size())];
            refused += static_cast<int>(!inputErrorOf([&] { counts(text); }).isEmpty());
            refused += static_cast<int>(!inputErrorOf([&] { positions(text); }).isEmpty());
        }
        QVERIFY(refused > 400 && refused < 800);
    }
};

TISSUARY_TEST(TableTest)
#include "TableTest.moc"
