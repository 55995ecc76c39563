#include "core/data/Subset.h"
#include "core/data/Times.h"
#include "core/data/genes/Catalogue.h"
#include "core/data/genes/Panels.h"
#include "core/io/Annotations.h"
#include "core/io/GeneSetReader.h"
#include "core/io/RankingReader.h"
#include "core/io/output/WorkbookWriter.h"
#include "tests/core/io/SampleFiles.h"

using namespace tissuary;
using namespace tissuary::testing;

/// What other programs write, and the names that they give to genes.
class PipelineTest : public QObject {
    Q_OBJECT

    static QString setsIn(const QString& path)
    {
        QStringList sets;
        for (const GeneSet& set : readGeneSets(path).sets)
            sets << set.name + ": " + set.genes.join(u' ');
        return sets.join("; ");
    }

private slots:
    void cellRangerMultiCountsEachCellOnce()
    {
        const Scratch scratch;
        writeHdf5(scratch, "outs/multi/count/raw_feature_bc_matrix.h5");
        writeHdf5(scratch, "outs/filtered_feature_bc_matrix.h5");
        writeHdf5(scratch, "outs/per_sample_outs/A/count/sample_filtered_feature_bc_matrix.h5");
        writeHdf5(scratch, "outs/per_sample_outs/B/sample_filtered_feature_bc_matrix.h5");
        QCOMPARE(cellsOf(*opened({.path = scratch.path()}), "sample"), "A|A|A|B|B|B");
    }

    void starsoloAndKallisto()
    {
        const Scratch scratch;
        writeMarket(scratch, "P1/Solo.out/Gene/filtered/");
        writeMarket(scratch, "P1/Solo.out/GeneFull/filtered/");
        QCOMPARE(describe(*opened({.path = scratch.path("P1")})), sampleValues);
        scratch.write("kb/cells_x_genes.mtx", "%%MatrixMarket matrix coordinate real general\n3 2 1\n3 1 4\n");
        scratch.write("kb/cells_x_genes.barcodes.txt", "AA\nCC\nGG\n");
        scratch.write("kb/cells_x_genes.genes.txt", "CD3E\nLYZ\n");
        QCOMPARE(describe(*opened({.path = scratch.path("kb")})), "AA CC GG | CD3E 0 0 4 | LYZ 0 0 0");
    }

    void versionsOfAMatrixAreNotSamples()
    {
        const Scratch scratch;
        const auto write = [&scratch](const QString& folder, int step, int extra) {
            QString matrix = "%%MatrixMarket matrix coordinate integer general\n1 40 40\n";
            QString barcodes;
            for (int cell = 0; cell < 40; ++cell) {
                matrix += QString("1 %1 %2\n").arg(cell + 1).arg(100 + (50 * (cell * step % 40)) + extra);
                barcodes += QString("AAACCCGGGTTT%1\n").arg(cell);
            }
            scratch.write(folder + "/matrix.mtx", matrix.toUtf8());
            scratch.write(folder + "/barcodes.tsv", barcodes.toUtf8());
            scratch.write(folder + "/genes.tsv", "LYZ\n");
        };
        write("plate1", 1, 0);
        write("plate2", 17, 0);
        QCOMPARE(opened({.path = scratch.path()})->observationCount(), 80);
        write("cleaned", 1, -9);
        VERIFY_REFUSED(opened({.path = scratch.path()}), "cleaned and plate1 hold the same cells");
    }

    void aggregatedRunsKeepTheirSamplesAndSections()
    {
        const Scratch scratch;
        writeHdf5(scratch, "outs/filtered_feature_bc_matrix.h5", {0, 2, 4, 5}, {"AA-1", "AA-2", "CC-2"});
        scratch.write("outs/aggregation.csv", "library_id,molecule_h5,response\nP1,a.h5,yes\nP2,b.h5,no\n");
        scratch.write("outs/aggr_tissue_positions.csv",
                      QByteArray(positionsHeader) + "AA-1,1,0,0,10,30\nAA-2,1,0,0,11,31\nCC-2,1,0,2,11,51\n");
        const DatasetPtr dataset = opened({.path = scratch.path()});
        QCOMPARE(cellsOf(*dataset, "sample"), "P1|P2|P2");
        QCOMPARE(cellsOf(*dataset, "response"), "yes|no|no");
        QCOMPARE(dataset->sections.at(0).fullResPx, (std::vector<QPointF>{{30, 10}}));
        QCOMPARE(dataset->sections.at(1).fullResPx, (std::vector<QPointF>{{31, 11}, {51, 11}}));
    }

    void barcodesThatSeuratAndVelocytoRewrote()
    {
        const Scratch scratch;
        const QString labels = scratch.write("l.csv", ",orig.ident,type\nAAACCCGGGTTT-1_2,A,T\nCCCAAAGGGTTT-1_2,A,B\n");
        QCOMPARE(cellsOf(*opened({.path = scratch.write("A.csv", "gene,CCCAAAGGGTTT-1,AAACCCGGGTTT-1\nLYZ,1,2\n"),
                                  .annotationPaths = {labels}}),
                         "type"),
                 "B|T");
        QCOMPARE(cellsOf(*opened({.path = scratch.write("v.csv", "gene,P:CCCAAAGGGTTTx,P:AAACCCGGGTTTx\nLYZ,1,2\n"),
                                  .annotationPaths = {scratch.write("m.csv",
                                                                    ",type\nAAACCCGGGTTT-1,T\nCCCAAAGGGTTT-1,B\n")}}),
                         "type"),
                 "B|T");
    }

    void knownSharesInLongFormAndPercent()
    {
        const Scratch scratch;
        Progress progress;
        const DatasetPtr bulk = opened({.path = scratch.write("b.csv", "gene,s1,s2\nLYZ,1,2\n")});
        const DatasetPtr known = withShares(
            bulk, scratch.write("k.csv", "sample,type,share\ns2,B,9.5%\ns2,T,90.5%\ns1,T,60.5%\ns1,B,39.5%\n"),
            progress);
        QCOMPARE(cellsOf(*known, "B") + ' ' + cellsOf(*known, "T"), "39.5|9.5 60.5|90.5");
    }

    void rankingsWithoutASignOrWithoutABound()
    {
        const Scratch scratch;
        Progress progress;
        const auto scores = [&](const QByteArray& table) {
            return std::vector<double>(readRanking(scratch.write("r.csv", table), progress).columns[1].numbers);
        };
        QCOMPARE(scores("gene,log2FoldChange,stat\nA,2,30\nB,-1,9\n"), (std::vector<double>{30, -9}));
        QCOMPARE(scores("gene,logFC,statistic\nA,2,90\n" + QByteArray("B,-1,9\n").repeated(6)),
                 (std::vector<double>{2, -1, -1, -1, -1, -1, -1}));
        QCOMPARE(scores("gene,score\nA,Inf\nB,100\nC,-Inf\n"), (std::vector<double>{101, 100, -101}));
    }

    void markersAsDatabasesAndWorkbooksHaveThem()
    {
        const Scratch scratch;
        QCOMPARE(setsIn(scratch.write("c.csv", "cell_type,cell_name,Symbol\nNormal cell,T,CD3D\nCancer cell,B,CD19\n")),
                 "T: CD3D; B: CD19");
        QCOMPARE(setsIn(scratch.write(
                     "s.tsv", "tissueType\tcellName\tgeneSymbolmore1\tgeneSymbolmore2\nBlood\tT\tCD3D,CD2\tCD19\n")),
                 "T: CD3D CD2");
        const auto sheet = [](const QString& title, const QStringList& cells) {
            return Table{{Column::ofTexts(title, cells)}};
        };
        const QByteArray workbook = toWorkbook({{"First", sheet("Markers of our study", {"Made with some care"})},
                                                {"T", sheet("gene", {"CD3D", "CD2"})},
                                                {"B", sheet("CD19", {"MS4A1"})}});
        QCOMPARE(setsIn(scratch.write("m.xlsx", workbook)), "T: CD3D CD2; B: CD19 MS4A1");
    }

    void datesWithoutMarks()
    {
        QCOMPARE(timesOf(Column::ofNumbers("date", {20210215, 20210301, 20210401}), DateOrder::Unknown).values,
                 (std::vector<double>{0, 14, 45}));
        QCOMPARE(timesOf(Column::ofNumbers("day", {0, 7}), DateOrder::Unknown).values, (std::vector<double>{0, 7}));
    }

    void genesAreFoundByAnyOfTheirNames()
    {
        const Features symbols({"KRT20", "MS4A1", "ERBB2", "MKI67", "CD274", "FCGR3A", "MAPK14", "CRK"});
        for (const auto& [name, gene] : {std::pair("CD20", 1),
                                         {"her2", 2},
                                         {"Ki-67", 3},
                                         {"PD-L1", 4},
                                         {"CD16", 5},
                                         {"ENSG00000141736.9", 2},
                                         {"2064", 2},
                                         {"ERBB3", -1},
                                         {"p38", -1},
                                         {"MS4A", -1}})
            QCOMPARE(symbols.find(QLatin1StringView(name)).value_or(-1), gene);
        QCOMPARE(symbols.search("p38", 9), (std::vector{7, 6}));
        QCOMPARE(Features({"x", "ENSG00000141736"}).find("HER2").value_or(-1), 1);
        QCOMPARE(Features({"2064", "931"}).find("MS4A1").value_or(-1), 1);
        // A2M has the id 2, and SCA1 is another gene in mice.
        QVERIFY(!Features({"1", "2", "3"}).find("A2M") && !Features({"Atxn1"}).find("Sca1"));
        QVERIFY(isGeneSymbol("A1BG") && isGeneSymbol("ZZZ3") && !isGeneSymbol("HER2") && !isGeneSymbol({}));
    }

    void geneOntologyIsBuiltIn()
    {
        const std::vector<GeneSet> sets = readGeneSets("go-process").sets;
        const auto found =
            std::ranges::find(sets, QString("T cell receptor signaling pathway (GO:0050852)"), &GeneSet::name);
        QVERIFY(found != sets.end() && found->genes.contains("ZAP70") && !found->genes.contains("ALB"));
    }

    void unseenGenesAreZerosButThoseOutsideAPanelAreNot()
    {
        const Scratch scratch;
        const auto table = [&scratch](const QString& name, int first, int last, int faintFrom) {
            QString text = "gene,a,b\n";
            for (int gene = first; gene < last; ++gene)
                text += QString("gene%1,%2,1\n").arg(gene).arg(gene < faintFrom ? 900 : 0);
            return OpenOptions{.path = scratch.write(name, text.toUtf8())};
        };
        Progress progress;
        const DatasetPtr sections = openDatasets({table("a.csv", 0, 90, 50), table("b.csv", 0, 100, 50)}, progress);
        QCOMPARE(sections->features.size(), 100);
        QCOMPARE(sections->matrix->featureValues(99), (std::vector<float>{0, 0, 0, 1}));
        const DatasetPtr panels = openDatasets({table("c.csv", 10, 100, 50), table("d.csv", 0, 100, 50)}, progress);
        QCOMPARE(panels->features.size(), 100);
        QCOMPARE(onSharedPanel(panels, progress)->features.size(), 90);
        std::vector<float> values = panels->matrix->featureValues(99);
        markUnmeasured(*panels, 99, values);
        QVERIFY(std::isnan(values.front()) && values.back() > 0);
        QCOMPARE(sharedPanel(*subset(panels, {panels->observationCount() - 1})).size(), 100U);
        QCOMPARE(sharedPanel(*openDatasets({table("e.csv", 0, 50, 50), table("f.csv", 0, 100, 50)}, progress)).size(),
                 50U);
    }
};

TISSUARY_TEST(PipelineTest)
#include "PipelineTest.moc"
