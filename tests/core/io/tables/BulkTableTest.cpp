#include "core/numerics/Random.h"
#include "tests/core/io/SampleFiles.h"

#include <cmath>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

constexpr int geneCount = 80;

/// Four samples that agree on which genes are high.
struct Bulk {
    explicit Bulk(int seed) : random(seed)
    {
        for (int gene = 0; gene < geneCount; ++gene) {
            const float mean = std::exp(4 + (1.5F * random.normal()));
            counts.push_back({random.poisson(mean), random.poisson(mean), random.poisson(mean), random.poisson(mean)});
        }
    }

    /// In `row`, $g is the gene, $a to $d its counts, $t their sum, and $l a length.
    QByteArray table(const QString& header, const QString& row, const QString& footer = {})
    {
        QString text = header;
        for (int gene = 0; gene < geneCount; ++gene) {
            const auto& [a, b, c, d] = counts[gene];
            QString line = QString(row).replace("$g", "ENSG00000900" + QString::number(100 + gene));
            for (const auto& [mark, value] : {std::pair("$a", a),
                                              {"$b", b},
                                              {"$c", c},
                                              {"$d", d},
                                              {"$t", a + b + c + d},
                                              {"$l", 300 + random.below(9000)}})
                line.replace(QLatin1StringView(mark), QString::number(value));
            text += line + '\n';
        }
        return (text + footer).toUtf8();
    }

    Random random;
    std::vector<std::array<int, 4>> counts;
};

QString valuesOf(const QByteArray& table, const QString& name = "t.txt")
{
    const Scratch scratch;
    return describe(*opened({.path = scratch.write(name, table)}));
}

class BulkTableTest : public QObject {
    Q_OBJECT

private slots:
    void toolsGiveTheCleanTable_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("footer");
        QTest::newRow("featureCounts") << "# Program:featureCounts\nGeneid,Chr,Start,End,Strand,Length,w,x,y,z\n"
                                       << "$g,chr1;chr1,1;$l,5;$l,+;-,$l,$a,$b,$c,$d" << "";
        QTest::newRow("single exons") << "Geneid,Chr,Start,End,Strand,Length,w,x,y,z\n"
                                      << "$g,7,$l,$l,-,$l,$a,$b,$c,$d" << "";
        QTest::newRow("a length of another name") << "gene,bp,w,x,y,z\n" << "$g,$l,$a,$b,$c,$d" << "";
        QTest::newRow("a length at the right") << "gene,w,x,y,z,size\n" << "$g,$a,$b,$c,$d,$l" << "";
        QTest::newRow("a total of another name") << "gene,alle,w,x,y,z\n" << "$g,$t,$a,$b,$c,$d" << "";
        QTest::newRow("two properties") << "gene,bp,gc,w,x,y,z\n" << "$g,$l,0.$l,$a,$b,$c,$d" << "";
        QTest::newRow("statistics") << "gene,w,x,y,z,log2FoldChange,padj\n" << "$g,$a,$b,$c,$d,-1.5,0.$l" << "";
        QTest::newRow("a biotype") << "id,kind,w,x,y,z\n" << "$g,coding,$a,$b,$c,$d" << "";
        QTest::newRow("HTSeq") << "gene,w,x,y,z\n" << "$g,$a,$b,$c,$d" << "__no_feature,9,9,9,9\n__ambiguous,8,8,8,8\n";
        QTest::newRow("STAR") << "gene,w,x,y,z\nN_unmapped,9,9,9,9\nN_noFeature,8,8,8,8\n" << "$g,$a,$b,$c,$d" << "";
        QTest::newRow("long") << "gene,sample,count\n" << "$g,w,$a\n$g,x,$b\n$g,y,$c\n$g,z,$d" << "";
        QTest::newRow("long, samples first") << "sample,gene,tpm,count\n"
                                             << "w,$g,$l,$a\nx,$g,$l,$b\ny,$g,$l,$c\nz,$g,$l,$d" << "";
    }

    void toolsGiveTheCleanTable()
    {
        QFETCH(const QString, header);
        QFETCH(const QString, row);
        QFETCH(const QString, footer);
        for (int seed = 0; seed < 5; ++seed) {
            Bulk bulk(seed);
            const QString clean = valuesOf(bulk.table("gene,w,x,y,z\n", "$g,$a,$b,$c,$d"));
            QVERIFY(clean.startsWith("w x y z | ENSG00000900100 "));
            QCOMPARE(valuesOf(bulk.table(header, row, footer).replace(',', '\t')), clean);
        }
    }

    void tablesOfOneSampleAreNamedAfterIt()
    {
        Bulk bulk(1);
        const QString clean = valuesOf(bulk.table("gene,P1\n", "$g,$a"));
        QCOMPARE(valuesOf(bulk.table({}, "$g\t$a"), "P1.txt"), clean);
        QCOMPARE(valuesOf(bulk.table("Name\tLength\tEffectiveLength\tTPM\tNumReads\n", "$g\t$l\t$l\t$b.5\t$a"),
                          "P1/quant.sf"),
                 clean);
        QCOMPARE(valuesOf(bulk.table("target_id\tlength\teff_length\test_counts\ttpm\n", "$g\t$l\t$l\t$a\t$b.5"),
                          "P1/abundance.tsv"),
                 clean);
        QCOMPARE(valuesOf(bulk.table("N_unmapped\t7\t7\t7\n", "$g\t$t\t1\t$a"), "P1_ReadsPerGene.out.tab"), clean);
        QCOMPARE(valuesOf(bulk.table("N_unmapped\t7\t7\t7\n", "$g\t$a\t$b\t$c"), "P1_ReadsPerGene.out.tab"), clean);
    }

    void oddSamplesAndNumberedOnesStay()
    {
        Bulk bulk(2);
        QVERIFY(valuesOf(bulk.table("gene,failed,w,x,y\n", "$g,0,$a,$b,$c")).startsWith("failed w x y |"));
        QVERIFY(valuesOf(bulk.table("gene,Start,End\n", "$g,$a,$b")).startsWith("Start End |"));
        QVERIFY(valuesOf(bulk.table("hg38,0,6,12\n", "$g,$a,$b,$c")).startsWith("0 6 12 |"));
        QVERIFY(valuesOf(bulk.table("gene,Nuclear,Polysome,Total\n", "$g,$a,$b,$c"))
                    .startsWith("Nuclear Polysome Total |"));
        QCOMPARE(valuesOf(bulk.table("gene,day,count\n", "$g,0,$a\n$g,7,$b")),
                 valuesOf(bulk.table("gene,0,7\n", "$g,$a,$b")));
        VERIFY_REFUSED(valuesOf(bulk.table("gene,sample,count\n", "$g,w,$a\n$g,x,$b\n$g,x,$c")), "have several rows");
    }

    void cornerSaysWhichWayATableLies()
    {
        QCOMPARE(valuesOf("gene,CD4,CD14,CD19\nZm1,1,2,3\nZm2,4,5,7\n"), "CD4 CD14 CD19 | Zm1 1 2 3 | Zm2 4 5 7");
        QCOMPARE(valuesOf("cell,G0,G1\nc0,1,2\nc1,3,4\nc2,5,7\n"), "c0 c1 c2 | G0 1 3 5 | G1 2 4 7");
    }

    void escapedNamesComeBack() { QCOMPARE(valuesOf("gene,'-ctrl,'+drug\nCD3E,1,2\n"), "-ctrl +drug | CD3E 1 2"); }

    void rowNumbersAreNotSamples()
    {
        const Scratch scratch;
        QCOMPARE(
            cellsOf(*opened({.path = scratch.write("c.csv", "gene,1,2\nCD3E,1,2\n"),
                             .annotationPaths = {scratch.write("a.csv", ",sample,group\n1,2,treated\n2,1,control\n")}}),
                    "group"),
            "control|treated");
    }

    void labelsStayText()
    {
        const Scratch scratch;
        const QString counts = scratch.write("c.csv", "gene,a,b,c,d\nCD3E,1,2,3,9\n");
        const auto labels = [&](const QByteArray& table, const QString& column) {
            return cellsOf(*opened({.path = counts, .annotationPaths = {scratch.write("type.csv", table)}}), column);
        };
        QCOMPARE(labels("id,cluster\na,1.1\nb,1.10\nc,1.1\nd,1.10\n", "cluster"), "1.1|1.10|1.1|1.10");
        QCOMPARE(labels("id,leiden\na,\"0,1\"\nb,\"0,1\"\nc,2\nd,2\n", "leiden"), "0,1|0,1|2|2");
        QCOMPARE(labels("id,dose\na,1.1\nb,1.10\nc,2.50\nd,2.50\n", "dose"), "1.1|1.1|2.5|2.5");
        QCOMPARE(labels("a,T\nb,B\nc,T\nd,NK\n", "type"), "T|B|T|NK");
        QCOMPARE(labels("barcode,type\n1,d,NK\n2,c,T\n3,b,B\n4,a,T\n", "type"), "T|B|T|NK");
    }
};

} // namespace

TISSUARY_TEST(BulkTableTest)
#include "BulkTableTest.moc"
