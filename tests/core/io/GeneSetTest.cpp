#include "core/io/GeneSetReader.h"
#include "tests/core/io/Fixtures.h"

using namespace tissuary;
using namespace tissuary::testing;

class GeneSetTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString read(const QByteArray& text, const QString& name = "markers.csv") const
    {
        QStringList sets;
        for (const GeneSet& set : readGeneSets(m_scratch.write(name, text)).sets)
            sets << set.name + ": " + set.genes.join(u' ');
        return sets.join(" | ");
    }

    const QString m_expected = "T cells: CD3D CD3E CD2 | Myeloid: LYZ CD68";

private slots:
    void layouts_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::newRow("wide") << "T cells,Myeloid\nCD3D,LYZ\nCD3E,CD68\nCD2,\n";
        QTest::newRow("wide from pandas") << ",T cells,Myeloid\n0,CD3D,LYZ\n1,CD3E,CD68\n2,CD2,\n3,cd2,\n";
        QTest::newRow("wide from R") << "T cells,Myeloid\n1,CD3D,LYZ\n2,CD3E,CD68\n3,CD2,NA\n";
        QTest::newRow("wide, remarks") << "T cells,Myeloid,Notes\nCD3D,LYZ,sure\nCD3E,CD68,\nCD2,,\n";
        QTest::newRow("long") << "Gene,Cell Type\nCD3D,T cells\nLYZ,Myeloid\nCD3E,t cells\nCD68,Myeloid\nCD2,T cells\n";
        QTest::newRow("long, no header") << "T cells,CD3D\nT cells,CD3E\nT cells,CD2\nMyeloid,LYZ\nMyeloid,CD68\n";
        QTest::newRow("long, own header")
            << "who,what\nT cells,CD3D\nT cells,CD3E\nT cells,CD2\nMyeloid,LYZ\nMyeloid,CD68\n";
        QTest::newRow("long, merged cells") << "type,gene\nT cells,CD3D\n,CD3E\n,CD2\nMyeloid,LYZ\n,CD68\n";
        QTest::newRow("a row a type") << "T cells,CD3D,CD3E,CD2\nMyeloid,LYZ,CD68\n";
        QTest::newRow("lists") << "cell_type,markers\nT cells,CD3D CD3E CD2\nMyeloid,LYZ,CD68\n";
        QTest::newRow("Seurat")
            << "p_val,avg_log2FC,p_val_adj,cluster,gene\n"
               "CD3E,0,1.5,0,T cells,CD3E\nCD3D,0,2.5,0,T cells,CD3D\nLYZ,0,-3.5,0,T cells,LYZ\n"
               "CD2,1e-9,3.5,1e-5,T cells,CD2\nLYZ1,0,Inf,0,Myeloid,LYZ\nCD68,0,1,0.01,Myeloid,CD68\n"
               "CD4,0.01,1,0.9,Myeloid,CD4\n";
        QTest::newRow("scanpy") << ",group,names,scores,logfoldchanges,pvals_adj\n0,T cells,CD3D,9.5,1,0\n"
                                   "1,T cells,CD2,7,8,0\n2,T cells,CD3E,8,2,0\n3,T cells,LYZ,-9,-2,0\n"
                                   "4,Myeloid,LYZ,9,2,0\n5,Myeloid,CD68,3,2,0.001\n";
    }

    void layouts()
    {
        QFETCH(const QString, csv);
        const QMap<QString, QByteArray> variations = variationsOf(csv);
        for (const auto& [name, text] : variations.asKeyValueRange())
            QCOMPARE(name + ": " + read(text), name + ": " + m_expected);
    }

    void gmt()
    {
        QCOMPARE(read("T cells\tthymus, mostly\tCD3D\tCD3E\tCD2\nMyeloid\t\tLYZ\tCD68\n", "sets.gmt"), m_expected);
        QCOMPARE(read("T cells\tna\tCD3D\tCD3E\tCD2\nMyeloid\tNA\tLYZ\tCD68\n", "sets.txt"), m_expected);
    }

    void testedGenesAreCapped()
    {
        QByteArray text = "group,names,scores\n";
        for (int gene = 0; gene < 80; ++gene)
            text += "A,G" + QByteArray::number(gene) + ',' + QByteArray::number(gene) + '\n';
        const QStringList genes = readGeneSets(m_scratch.write("all.csv", text)).sets.at(0).genes;
        QCOMPARE(genes.size(), 50);
        QCOMPARE(genes.front(), "G79");
        QCOMPARE(genes.back(), "G30");
    }

    void badFilesAreRefused()
    {
        VERIFY_REFUSED(readGeneSets("human-spleen"), "human-spleen: There is no such file");
        VERIFY_REFUSED(read("cluster,gene,avg_log2FC\nT,LYZ,(1.5)\n"), "Line 2: Column 3");
        VERIFY_REFUSED(read(""), "No lists of marker genes");
        VERIFY_REFUSED(read("T cells,Myeloid\n"), "No lists of marker genes");
        VERIFY_REFUSED(read("gene,a,b\nCD3E,0,1\nLYZ,2,0\n"), "No lists of marker genes");
        VERIFY_REFUSED(read("T,,B,NK\nCD3E,LYZ,CD19,GNLY\n"), "Column 2 has no name");
    }

    void builtInSetsAreWholeAndDistinct()
    {
        const QStringList files = QDir(":/markers").entryList({"human-*", "mouse-*"});
        QCOMPARE(std::ssize(builtInGeneSets()), files.size() + 20);
        for (const BuiltInGeneSets& builtIn : builtInGeneSets()) {
            QStringList all;
            for (const GeneSet& set : readGeneSets(builtIn.name).sets) {
                QVERIFY2(set.genes.size() >= (files.contains(builtIn.name + ".gmt") ? 15 : 4) && set.genes.size() <= 30,
                         qPrintable(set.name));
                all += set.genes;
            }
            QVERIFY2(all.size() > 100 && all.removeDuplicates() == 0, qPrintable(builtIn.name));
        }
        QCOMPARE(readGeneSets("Human-Tumor").sets.front().genes.front(), "EPCAM");
    }
};

TISSUARY_TEST(GeneSetTest)
#include "GeneSetTest.moc"
