#include "core/data/Description.h"
#include "tests/core/io/Archives.h"
#include "tests/core/io/SampleFiles.h"

using namespace tissuary;
using namespace tissuary::testing;

class ArchiveTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    DatasetPtr open(const QString& name, const QByteArray& content) const
    {
        return opened({.path = m_scratch.write(name, content)});
    }

    const QByteArray m_table = "gene,a,b\nCD3E,1,0\nLYZ,0,2\n";

private slots:
    void packedSampleEqualsItsFolder()
    {
        writeHdf5(m_scratch, "folder/wrap/outs/filtered_feature_bc_matrix.h5");
        writeSpatial(m_scratch, "folder/wrap/outs/spatial/");
        m_scratch.write("folder/__MACOSX/wrap/matrix.mtx", "not to be read");
        const std::vector<Entry> entries = entriesOf(m_scratch, "folder");
        for (const DatasetPtr& dataset : {open("s1.zip", packed(Packing::Zip, entries)),
                                          open("s1.tar.gz", gzipped(packed(Packing::Tar, entries)))}) {
            QCOMPARE(dataset->name, "s1");
            QCOMPARE(describe(*dataset), sampleValues);
            QVERIFY(firstSpotIsOrange(dataset->sections.at(0)));
        }
    }

    void geoSeriesBecomesOneDataset()
    {
        writeMarket(m_scratch, "geo/GSM1_a_");
        writeSpatial(m_scratch, "geo/GSM1_a_");
        writeHdf5(m_scratch, "geo/GSM2_b_filtered_feature_bc_matrix.h5");
        writeSpatial(m_scratch, "inner/spatial/");
        m_scratch.write("geo/GSM2_b_spatial.tar", packed(Packing::Tar, entriesOf(m_scratch, "inner")));
        std::vector<Entry> entries = entriesOf(m_scratch, "geo");
        for (Entry& entry : entries) {
            if (!entry.name.endsWith(".gz"))
                entry = {.name = entry.name + ".gz", .content = gzipped(entry.content)};
        }
        const DatasetPtr dataset = open("GSE9_RAW.tar", packed(Packing::Tar, entries));
        QCOMPARE(describe(*dataset), "AA-1 CC-1 GG-1 AA-1 CC-1 GG-1 | CD3E 1 0 4 1 0 4 | LYZ 2 3 0 2 3 0");
        QCOMPARE(dataset->samples()->categories, (QStringList{"GSM1_a", "GSM2_b"}));
        QVERIFY(firstSpotIsOrange(dataset->sections.at(0)) && firstSpotIsOrange(dataset->sections.at(1)));
    }

    void nothingIsWrittenOrReadOutside()
    {
        const Scratch outside;
        for (const Packing packing : {Packing::Tar, Packing::Zip}) {
            const QString climbing = "../../../" + QDir(outside.path()).dirName() + "/x.csv";
            for (const QString& name : {outside.path("x.csv"), climbing, QString(climbing).replace(u'/', u'\\')})
                VERIFY_REFUSED(open("bad", packed(packing, {{name, m_table}})), "points outside");
            const DatasetPtr dataset =
                open("link", packed(packing, {{"door", {}, outside.path()}, {"door/counts.csv", m_table}}));
            QCOMPARE(dataset->observationCount(), 2);
            QVERIFY(outside.list(".").isEmpty());
            const QString secret = m_scratch.write("secret.csv", m_table);
            VERIFY_REFUSED(open("link", packed(packing, {{"counts.csv", {}, secret}})), "no count matrix");
        }
    }

    void limitsHold()
    {
        QByteArray nested = packed(Packing::Zip, {{"counts.csv", m_table}});
        for (int depth = 1; depth <= 3; ++depth) {
            QCOMPARE(open("deep.zip", nested)->observationCount(), 2);
            nested = packed(Packing::Zip, {{"inner.zip", nested}});
        }
        VERIFY_REFUSED(open("deep.zip", nested), "more than 3 deep");

        // The size of the first entry, in its header, and that header's checksum.
        QByteArray claim = packed(Packing::Tar, {{"counts.csv", m_table}});
        claim.replace(124, 11, "77777777777").replace(148, 8, "        ");
        int sum = 0;
        for (const char byte : claim.first(512))
            sum += static_cast<unsigned char>(byte);
        claim.replace(148, 6, QByteArray::number(sum, 8).rightJustified(6, '0'));
        VERIFY_REFUSED(open("claim.tar", claim), "over a thousand times its size");
    }

    void faultsNameTheArchive()
    {
        const QByteArray broken = packed(Packing::Zip, {{"counts.csv", "gene,a,b\nCD3E,1,0\nLYZ,0,2\nCD2,1\n"}});
        VERIFY_REFUSED(open("broken.zip", broken), QDir::toNativeSeparators("broken.zip/counts.csv: Line 4"));
        const QByteArray tar = packed(Packing::Tar, {{"counts.csv", m_table}});
        for (const QByteArray& whole :
             {packed(Packing::Zip, {{"counts.csv", m_table}}), gzipped(tar), workbookOf(QString::fromUtf8(m_table))}) {
            for (qsizetype size = 5; size < whole.size() - 12; size += 7)
                VERIFY_REFUSED(open("cut", whole.first(size)), "cut: ");
        }
        VERIFY_REFUSED(open("cut", tar.first(520)), "cut off");
    }

    void workbookCellsKeepTheirMeaning()
    {
        const DatasetPtr dataset = open(
            "book.xlsx",
            workbookWith(
                R"(<row r="3"><c r="C3" t="s"><v>0</v></c><c t="inlineStr"><is><r><t>b,</t></r><r><t>"2"</t></r>)"
                R"(<rPh><t>sound</t></rPh></is></c></row>)"
                R"(<row><c r="B4" t="str"><f>UPPER("lyz")</f><v>LYZ</v></c><c><f>1+2</f><v>3</v></c><c><v>1E3</v></c></row>)"
                R"(<row><c r="B5" s="1"><v>45352</v></c><c><v>0</v></c><c><v>7</v></c></row>)",
                {"a"}));
        QCOMPARE(describe(*dataset), R"(a b,"2" | LYZ 3 1000 | 2024-03-01 0 7)");
        QVERIFY(notes(*dataset, "turned into dates: 2024-03-01") && notes(*dataset, "only \"Data\" was read"));
        for (const char* cell : {R"(<c t="s"><v>9</v></c>)", R"(<c r="ZZZZ1"><v>1</v></c>)", "<c><v>1</c>"})
            VERIFY_REFUSED(open("book.xlsx", workbookWith("<row>" + QString::fromUtf8(cell) + "</row>")), "is damaged");
    }
};

TISSUARY_TEST(ArchiveTest)
#include "ArchiveTest.moc"
