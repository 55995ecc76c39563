#include "core/io/Open.h"
#include "core/io/Sample.h"
#include "core/io/genome/Fragments.h"
#include "core/io/genome/Genome.h"
#include "core/io/genome/MotifReader.h"
#include "core/numerics/Random.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <htslib/bgzf.h>
#include <htslib/faidx.h>
#include <htslib/tbx.h>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString listed(const Fragments& fragments)
{
    QStringList rows;
    for (const auto& [key, contig] : fragments.contigs) {
        for (const Fragment& fragment : contig)
            rows << QString("%1 %2 %3 %4")
                        .arg(key, QString::number(fragment.start), QString::number(fragment.end()),
                             fragments.barcodes[fragment.cell]);
    }
    return rows.join("; ");
}

/// Thirty cells of about 300, and a thousand barcodes of one.
QByteArray manyFragments()
{
    Random random(1);
    QByteArray text;
    for (int row = 0; row < 10000; ++row)
        text += QString("chr1\t%1\t%2\tB%3\t1\n")
                    .arg(2 * row)
                    .arg((2 * row) + 20 + random.below(300))
                    .arg(row % 10 == 0 ? 100 + row : random.below(30))
                    .toUtf8();
    return text;
}

} // namespace

class GenomeFilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Progress m_progress;

    QString packed(const QString& name, const QByteArray& text, const char* mode = "w") const
    {
        BGZF* file = bgzf_open(qPrintable(m_scratch.path(name)), mode);
        return bgzf_write(file, text.data(), text.size()) < 0 || bgzf_close(file) < 0 ? QString()
                                                                                      : m_scratch.path(name);
    }

private slots:
    void fragmentsAreTheSameHoweverTheyAreSaved()
    {
        const QByteArray clean = "chr1\t10\t60\tAAC-1\t1\nchr1\t20\t90\tGGT-1\t7\nchr2\t5\t45\tAAC-1\t2\n";
        for (
            const QString& path :
            {m_scratch.write("clean.tsv", clean), packed("blocks.tsv.gz", clean), packed("plain.tsv.gz", clean, "wg"),
             m_scratch.write(
                 "new.tsv",
                 "# id=sample\n#\n2\t5\t45\tAAC-1\t2\t+\r\n1\t20\t90\tGGT-1\t7\t-\r\n\r\n1\t10\t60\tAAC-1\t1\t+\r\n1\t10\t1010\tAAC-1\t1\t+\r\n"),
             m_scratch.write(
                 "sheet.csv",
                 "\"chrom\",\"start\",\"end\",\"cell\"\n\"chr1\",10,60,\"AAC-1\"\n\"chr1\",20,90,\"GGT-1\"\n\"chr2\",5,45,\"AAC-1\"\n")}) {
            QCOMPARE(listed(readFragments(path, m_progress)), "1 10 60 AAC-1; 1 20 90 GGT-1; 2 5 45 AAC-1");
            QCOMPARE(openDataset({.path = path}, m_progress)->matrix->totals(), std::vector{3.0});
        }
        VERIFY_REFUSED(readFragments(m_scratch.write("bad.tsv", clean + "chr2\t9\tx\tAAC-1\n"), m_progress), "4");
        packed("long.tsv.gz", manyFragments());
        const QByteArray whole = m_scratch.read("long.tsv.gz");
        for (const qsizetype lost : {28, 3000})
            VERIFY_REFUSED(readFragments(m_scratch.write("cut.tsv.gz", whole.chopped(lost)), m_progress), "cut off");
    }

    void barcodesWithCommasAndGenesOfOneName()
    {
        QCOMPARE(
            listed(readFragments(m_scratch.write("share.bed", "chr1\t1\t9\tR1,R2\nchr1\t2\t9\tR1,R3\n"), m_progress)),
            "1 1 9 R1,R2; 1 2 9 R1,R3");
        const std::vector<Interval> genes = readGenes(
            m_scratch.write(
                "genes.gff3",
                "1\tx\tgene\t11\t20\t.\t+\t.\tID=a;Name=U6\n1\tx\tncRNA_gene\t901\t920\t.\t+\t.\tID=b;Name=U6\n"),
            m_progress);
        QVERIFY(genes.size() == 2 && genes[0].end == 20 && genes[1].start == 900);
    }

    void emptyDropletsAreNotCells()
    {
        const QString path = m_scratch.write("fragments.tsv", manyFragments());
        const DatasetPtr cells = openDataset({.path = path}, m_progress);
        QCOMPARE(cells->observationCount(), 30);
        QVERIFY(cells->notes.join(u' ').contains("1,000 of 1,030"));
        const Dataset tiles = readAccessibility(path, m_progress);
        QCOMPARE(tiles.matrix->totals(), cells->matrix->totals());
        QCOMPARE(tiles.features.symbols()[1], "chr1:500-1000");
    }

    void anIndexGivesTheSameStretch()
    {
        const QString fragments = packed("indexed.tsv.gz", manyFragments());
        const QString fasta = m_scratch.write("indexed.fa", ">chr2\nTTTT\n>chr1 the first\nACGTN\nacgtR\nGG\n");
        const Interval stretch{.contig = "1", .start = 5000, .end = 5100};
        const QString scanned = listed(readFragments(fragments, m_progress, stretch));
        QCOMPARE(lettersOf(readGenome(fasta, QSet<QString>{"1"}, m_progress).at("1").bases(-1, 14)), "NACGTNACGTNGGN");
        QVERIFY(tbx_index_build(qPrintable(fragments), 0, &tbx_conf_bed) == 0 && fai_build(qPrintable(fasta)) == 0);
        QVERIFY(scanned.count(u';') > 30);
        QCOMPARE(listed(readFragments(fragments, m_progress, stretch)), scanned);
        QCOMPARE(
            lettersOf(
                readGenome(fasta, Interval{.contig = "1", .start = 6, .end = 20}, m_progress).at("1").bases(4, 10)),
            "NNCGTNGGNN");
        VERIFY_REFUSED(readGenome(fasta, QSet<QString>{"X"}, m_progress), "chr2, chr1");
        VERIFY_REFUSED(readGenome(fragments, QSet<QString>{"1"}, m_progress), "not a FASTA");
    }

    void readsPeaksAndGenes()
    {
        for (const QByteArray& text :
             QByteArrayList{"track name=\"a, b\" x=1\n# made by\nchr1\t100\t300\nchr2\t0\t50\n",
                            "My peaks\nchr;start;end\nchr1;100;300\n\nchr2;0;50\n", "peak\nchr1:100-300\nchr2:0-50\n",
                            "\"\",\"seqnames\",\"start\",\"end\"\n\"1\",\"chr1\",1e+02,300\n\"2\",\"chr2\",0,50\n",
                            "chr1 100 300\nchr2 0 50\n"}) {
            const std::vector<Interval> peaks = readIntervals(m_scratch.write("peaks.bed", text), m_progress);
            QVERIFY2(peaks.size() == 2 && peaks[0].contig == "chr1" && peaks[0].summit == 200 && peaks[1].end == 50,
                     text);
        }
        QCOMPARE(readIntervals(m_scratch.write("a.narrowPeak", "chr1\t100\t300\tp\t9\t.\t1\t2\t3\t40\n"), m_progress)[0]
                     .summit,
                 140);
        VERIFY_REFUSED(readIntervals(m_scratch.write("peaks.bed", "chr1\t1\t5\nchr1\t9\t2\n"), m_progress),
                       "greater end");
        const std::vector<Interval> genes = readGenes(
            m_scratch.write(
                "genes.gtf",
                "#!genome\n12\tx\texon\t11\t20\t.\t-\t.\tgene_id \"E1\"; gene_name \"NANOG\";\n12\tx\texon\t41\t50\t.\t-\t.\tgene_id \"E1\"; gene_name \"NANOG\";\n"),
            m_progress);
        QVERIFY(genes.size() == 1 && genes[0].name == "NANOG" && genes[0].start == 10 && genes[0].end == 50 &&
                genes[0].reversed);
    }

    void jasparAndMemeGiveTheSameMotifs()
    {
        REQUIRE_TEST_DATA();
        const std::vector<Motif> all = readMotifs(dataPath("jaspar/JASPAR2022_vertebrates.jaspar"), m_progress);
        const std::vector<Motif> some = readMotifs(dataPath("jaspar/selected.meme"), m_progress);
        QVERIFY(all.size() == 838 && some.size() == 12);
        const Motif& counted = *std::ranges::find(all, QString("KLF4"), &Motif::name);
        const Motif& shared = *std::ranges::find(some, QString("KLF4"), &Motif::name);
        QCOMPARE(counted.counts.size(), shared.counts.size());
        for (std::size_t at = 0; at < counted.counts.size(); ++at)
            QVERIFY(std::abs((counted.counts[at][1] / (counted.counts[at][0] + counted.counts[at][1])) -
                             (shared.counts[at][1] / (shared.counts[at][0] + shared.counts[at][1]))) < 1e-3);
        QCOMPARE(readMotifs(m_scratch.write("bare.pfm", ">M1\n9 0\n0 9\n0 0\n1 1\n"), m_progress)[0].counts[1],
                 (std::array<float, 4>{0, 9, 0, 1}));
        VERIFY_REFUSED(
            readMotifs(m_scratch.write("short.pfm", ">M1 Sox2\nA [9 0]\nC [0]\nG [0 0]\nT [1 1]\n"), m_progress),
            "\"Sox2\"");
    }

    void takesThePeaksOfAMultiomeMatrix()
    {
        m_scratch.write("both/barcodes.tsv", "A-1\nB-1\n");
        m_scratch.write("both/matrix.mtx",
                        "%%MatrixMarket matrix coordinate integer general\n2 2 3\n1 1 9\n2 1 2\n2 2 4\n");
        m_scratch.write("both/features.tsv", "ENSG1\tSOX2\tGene Expression\nchr1:5-90\tchr1:5-90\tPeaks\n");
        const Dataset peaks = readAccessibility(m_scratch.path("both"), m_progress);
        QCOMPARE(peaks.features.symbols(), QStringList("chr1:5-90"));
        QCOMPARE(peaks.matrix->featureValues(0), std::vector({2.0F, 4.0F}));
        m_scratch.write("both/features.tsv", "ENSG1\tSOX2\tGene Expression\nENSG2\tKLF4\tGene Expression\n");
        VERIFY_REFUSED(readAccessibility(m_scratch.path("both"), m_progress), "no peaks");
    }
};

TISSUARY_TEST(GenomeFilesTest)
#include "GenomeFilesTest.moc"
