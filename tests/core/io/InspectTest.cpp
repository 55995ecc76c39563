#include "core/io/Inspect.h"
#include "tests/core/io/Fixtures.h"

using namespace tissuary;
using namespace tissuary::testing;

class InspectTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Inspection look(const QByteArray& text) const
    {
        Progress progress;
        return inspect(m_scratch.write("table", text), progress);
    }

private slots:
    void tablesAreToldApart()
    {
        using enum Inspection::Kind;
        const std::vector<std::pair<Inspection::Kind, QString>> tables{
            {CountTable, "gene,a,b\nFOO,1,0\nBAR,0,2.5\n"},
            {CountTable, ",CD3E,LYZ\nAAACCCGGGTTT-1,1,0\nAAACCCGGGTTA-1,0,2\n"},
            {CountTable, "id,symbol,a,b\nENSG00000198851,CD3E,1,0\nENSG00000090382,LYZ,0,3\n"},
            {Annotations, "Barcode,Graph-based\nAAACCCGGGTTT-1,Cluster 1\nAAACCCGGGTTA-1,Cluster 2\n"},
            {Annotations, "barcode,cluster\nAAACCCGGGTTT-1,1\nAAACCCGGGTTA-1,2\n"},
            {Annotations, ",nCount_RNA,seurat_clusters\na,100,1\nb,200,0\n"},
            {Annotations, "sample,day,response\nP1,0,yes\nP2,14,no\n"},
            {SampleSheet, "Sample,Path,day\nP1,data/one,0\nP2,data/two,14\n"},
            {GeneAliases, "hgnc_id,symbol,alias_symbol,prev_symbol\nHGNC:1,SEPTIN2,,SEPT2\n"},
            {GeneSets, "T cells,Myeloid\nCD3D,LYZ\nCD3E,CD68\n"},
            {GeneSets, "Tip,Stalk\nESM1,JAG9\nAPLN,HES9\n"},
            {GeneSets, "p_val,avg_log2FC,cluster,gene\nFOO,0,1.5,0,FOO\nBAR,0,2.5,1,BAR\n"}};
        for (const auto& [kind, csv] : tables) {
            const QMap<QString, QByteArray> variations = variationsOf(csv);
            for (const auto& [name, text] : variations.asKeyValueRange())
                QVERIFY2(look(text).kind == kind, qPrintable(name + ": " + csv));
        }
    }

    void previewIsLinedUpAndCut()
    {
        const Inspection fromR = look("Title of the table\na\tb\nCD3E\t1\t0\nLYZ\t0\t2\n");
        QCOMPARE(fromR.preview, (std::vector<QStringList>{{"", "a", "b"}, {"CD3E", "1", "0"}, {"LYZ", "0", "2"}}));
        QVERIFY(fromR.genesIn == GenesIn::Rows);
        const Inspection wide =
            look(QByteArray(",LYZ").repeated(30) + ("\nx" + QByteArray(",1").repeated(30)).repeated(99));
        QCOMPARE(wide.preview.size(), 21U);
        QCOMPARE(wide.preview.back().size(), 12);
        QVERIFY(wide.genesIn == GenesIn::Columns);
    }

    void theEndOfALargeTableIsNotRead()
    {
        const QByteArray row = "CD3E" + QByteArray(",0").repeated(999) + '\n';
        const QByteArray text = gzipped("gene" + QByteArray(",a").repeated(999) + '\n' + row.repeated(3000));
        QVERIFY(look(text.chopped(20)).kind == Inspection::Kind::CountTable);
    }
};

TISSUARY_TEST(InspectTest)
#include "InspectTest.moc"
