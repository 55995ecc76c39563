#include "core/io/Annotations.h"
#include "tests/core/io/SampleFiles.h"

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

class AnnotationTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    DatasetPtr m_one;
    DatasetPtr m_two;

    DatasetPtr annotated(const DatasetPtr& dataset, const QByteArray& table) const
    {
        Progress progress;
        return withAnnotations(dataset, m_scratch.write("labels.csv", table), progress);
    }

    QString types(const DatasetPtr& dataset, const QByteArray& table) const
    {
        return cellsOf(*annotated(dataset, table), "type");
    }

private slots:
    void initTestCase()
    {
        writeMarket(m_scratch, "study/s1/");
        writeMarket(m_scratch, "study/s2/");
        m_one = opened({.path = m_scratch.path("study/s1")});
        m_two = opened({.path = m_scratch.path("study")});
    }

    void rowsJoinOnIdsAndTheRestIsReported()
    {
        const DatasetPtr dataset = annotated(m_one, "Barcode,type\nGG-1,T\nTT-1,B\nAA-1,NK\n");
        QCOMPARE(cellsOf(*dataset, "type"), "NK||T");
        QCOMPARE(dataset->annotations.column("type").categories, (QStringList{"NK", "T"}));
        QCOMPARE(dataset->matrix, m_one->matrix);
        QCOMPARE(dataset->notes.back(),
                 "labels.csv: Added type. Spots or cells matched: 2 of 3. With no row: 1, such as "
                 "\"CC-1\". Rows that match nothing: 1, such as \"TT-1\".");
    }

    void layoutsOfOtherPrograms()
    {
        for (const char* table :
             {"type\nGG.1,T\nAA.1,B\nCC.1,NA\n", ",type\ngg,T\naa,B\ncc,\n", ",barcode,type\n0,GG-1,T\n1,AA-1,B\n",
              "type,cell_id\nT,GG-1\nB,AA-1\n", "id,type\ns1_GG-1,T\ns1_AA-1,B\ns2_CC-1,X\n",
              "barcode,sample,type\nGG-1,s1,T\nCC-1,s2,X\nAA-1,s2,X\nAA-1,s1,B\n",
              "n,type\nGG-1,1,T\nAA-1,2,B\nAA-1,2,B\n"})
            QCOMPARE(types(m_one, table), "B||T");
    }

    void labelsThatLookTheSameAreTheSame()
    {
        QCOMPARE(types(m_one, "id,type\nAA-1,T\u00a0cell\nCC-1,Nai\u0308ve\nGG-1,T cell.\n"),
                 u"T cell|Na\u00efve|T cell"_s);
    }

    void severalSamples()
    {
        QCOMPARE(types(m_two, "sample,barcode,type\nS2,AA-1,T\ns1,AA,B\ns2,GG-1,X\n"), "B|||T||X");
        QCOMPARE(types(m_two, "sample,type\ns2,after\ns3,never\ns1,before\n"),
                 "before|before|before|after|after|after");
        VERIFY_REFUSED(types(m_two, "barcode,type\nAA-1,T\n"), "occurs in both s1 and s2");
    }

    void doubtIsRefused()
    {
        VERIFY_REFUSED(types(m_one, "id,type\nAA-1,T\nAA-1,B\n"), "Line 3: \"AA-1\" is listed again");
        VERIFY_REFUSED(types(m_one, "id,type\nAA-2,T\n"), "No row matches");
        VERIFY_REFUSED(types(m_one, "barcode,sample,type\nTT-1,s1,T\n"), "No row matches");

        VERIFY_REFUSED(types(m_one, "id\nAA-1\n"), "only ids");
        VERIFY_REFUSED(types(m_one, "id\tsize\nAA-1\t1,234\n"), "can be read as");
    }

    void numbersAndCategories()
    {
        const Table table =
            annotated(m_one, "id,cluster,n_genes,score,when,code,type\nAA-1,10,1,0.5,Day 10,007,Tumour\n"
                             "CC-1,2.0,2,NA,Day 2,7,tumour\nGG-1,-1,1,-3,Day 1,8,Tumour\n")
                ->annotations;
        QCOMPARE(table.column("cluster").categories, (QStringList{"-1", "2", "10"}));
        QCOMPARE(table.column("n_genes").numbers, (std::vector<double>{1, 2, 1}));
        QVERIFY(table.column("score").numbers.at(2) == -3 && table.column("score").text(1).isEmpty());
        QCOMPARE(table.column("when").categories, (QStringList{"Day 1", "Day 2", "Day 10"}));
        QCOMPARE(table.column("code").text(0), "007");
        QCOMPARE(table.column("type").categories, QStringList{"Tumour"});
    }

    void strayCellsDoNotSpoilAColumnUnnoticed()
    {
        const DatasetPtr dataset =
            annotated(m_one, "id,size,ratio,depth\n,um,-,um\nAA-1,1.5,#DIV/0!,about 3\nCC-1,2,0.5,4\nGG-1,9,2,5\n");
        QCOMPARE(dataset->annotations.column("size").numbers, (std::vector<double>{1.5, 2, 9}));
        QCOMPARE(cellsOf(*dataset, "ratio"), "|0.5|2");
        QVERIFY(notes(*dataset, "\"#DIV/0!\" are taken as missing") && notes(*dataset, "because it holds \"about 3\""));
    }

    void numberedCellsAreNotJoinedByRowNumber()
    {
        const DatasetPtr cells = opened({.path = m_scratch.write("numbered.csv", "gene,1,2,3\nLYZ,1,1,1\n")});
        QCOMPARE(types(cells, ",cell_id,type\n1,3,T\n2,1,B\n"), "B||T");
    }

    void earlierColumnsAreKept()
    {
        const DatasetPtr first = annotated(m_one, "id,type\nAA-1,'=T\n");
        QCOMPARE(annotated(first, "id,type\nAA-1,=T\n")->annotations.columnCount(), 1);
        const DatasetPtr second = annotated(first, "id,type\nCC-1,B\n");
        QCOMPARE(cellsOf(*second, "type") + cellsOf(*second, "type_2"), "=T|||B|");
    }

    void tablesOfDifferentSamplesFillOneColumn()
    {
        const DatasetPtr first = annotated(m_two, "barcode,sample,type\nAA-1,s1,T\n");
        QCOMPARE(types(first, "barcode,sample,type\nCC-1,s2,B\n"), "T||||B|");
        QCOMPARE(types(first, "barcode,sample,type\nCC-1,s1,B\n"), "T|||||");
    }

    void aliasesLeadToOneGeneOrNone()
    {
        const QString counts = m_scratch.write("c.csv", "gene,a,b\nSEPT2,1,0\nPTPRC,0,2\nLYZ,1,1\nMS4A1,1,1\n");
        const QString hgnc = m_scratch.write("hgnc.txt", "symbol\talias_symbol\tprev_symbol\tensembl_gene_id\n"
                                                         "SEPTIN2\tKIAA0158\t\"DIFF6|SEPT2\"\tENSG00000168385\n"
                                                         "PTPRC\t\"T200|LYZ|BOTH|OTHER\"\tCD45\t\n"
                                                         "MS4A1\tBOTH\tCD20\t\nOTHER\t\t\t\nLYZ\t\t\t\n");
        const Features genes = opened({.path = counts, .aliasesPath = hgnc})->features;
        for (const char* name : {"SEPTIN2", "diff6", "ENSG00000168385.4"})
            QCOMPARE(genes.find(QString::fromUtf8(name)), 0);
        QVERIFY(genes.find("cd45") == 1 && genes.find("T200") == 1 && genes.find("LYZ") == 2 &&
                genes.find("CD20") == 3);
        QVERIFY(!genes.find("BOTH") && !genes.find("OTHER"));
        VERIFY_REFUSED(opened({.path = counts, .aliasesPath = counts}), "not a table of gene names");
    }
};

TISSUARY_TEST(AnnotationTest)
#include "AnnotationTest.moc"
