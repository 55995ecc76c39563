#include "core/data/Description.h"
#include "core/io/Inspect.h"
#include "tests/core/io/SampleFiles.h"

using namespace tissuary;
using namespace tissuary::testing;

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void visiumHdOpensTheChosenBins()
    {
        const Scratch scratch;
        for (const QString& size : QStringList{"002", "008", "016"}) {
            const QString folder = "hd/outs/binned_outputs/square_" + size + "um/";
            writeHdf5(scratch, folder + "filtered_feature_bc_matrix.h5", {0, 2, 4, 5}, {size, "CC-1", "GG-1"});
            scratch.write(folder + "spatial/tissue_positions.csv", QByteArray(spotRows).replace("AA-1", size.toUtf8()));
            scratch.write(folder + "spatial/scalefactors_json.json", scaleFactors);
        }
        scratch.write("hd/outs/feature_slice.h5", "not to be read");
        scratch.write("hd/outs/spatial/tissue_hires_image.png", picture(100));
        const QString path = scratch.path("hd");
        const DatasetPtr usual = opened({.path = path});
        QCOMPARE(usual->name + usual->ids[0], "hd008");
        QVERIFY(firstSpotIsOrange(usual->sections.at(0)) && notes(*usual, "Also here: 16"));
        QCOMPARE(opened({.path = path, .binSize = "2"})->ids[0], "002");
        QCOMPARE(opened({.path = path, .binSize = "016um"})->ids[0], "016");
        VERIFY_REFUSED(opened({.path = path, .binSize = "4"}), "Choose one of: 8");
        Progress progress;
        const OpenChoice choice = inspect(path, progress).choices.at(0);
        QVERIFY(choice.setting == &OpenOptions::binSize && choice.options.size() == 3);
        QCOMPARE(choice.options[0].value, "8");
    }

    void genomeFoldersAreAChoice()
    {
        const Scratch scratch;
        writeMarket(scratch, "run/filtered_gene_bc_matrices/hg19/");
        writeMarket(scratch, "run/filtered_gene_bc_matrices/mm10/");
        scratch.write("run/filtered_gene_bc_matrices/mm10/features.tsv", "Cd3e\nLyz2\nCd4\n");
        QCOMPARE(describe(*opened({.path = scratch.path("run")})), sampleValues);
        QCOMPARE(opened({.path = scratch.path("run"), .genome = "mm10"})->features.symbols()[1], "Lyz2");
    }

    void xeniumIsInMicrons()
    {
        const Scratch scratch;
        writeHdf5(scratch, "cell_feature_matrix.h5", {0, 2, 4, 5}, {"1", "2", "3"});
        scratch.write("cells.csv.gz", gzipped("cell_id,x_centroid,y_centroid\n3,5,6.5\n1,1,2\n2,3,4\n"));
        const DatasetPtr dataset = opened({.path = scratch.path()});
        QCOMPARE(describe(*dataset), "1 2 3 | CD3E 1 0 4 | LYZ 2 3 0");
        QCOMPARE(dataset->sections.at(0).fullResPx, (std::vector<QPointF>{{1, 2}, {3, 4}, {5, 6.5}}));
        QCOMPARE(dataset->sections[0].umPerFullResPx, 1.0);
    }

    void slideSeqFindsItsBeads()
    {
        const Scratch scratch;
        const QString table = scratch.write("puck/MappedDGEForR.csv", "Row,AAC,GGT\nCD3E,1,0\nLYZ,0,2\n");
        scratch.write("puck/BeadLocationsForR.csv", "barcodes,xcoord,ycoord\nGGT,3,4\nAAC,1,2\n");
        QCOMPARE(opened({.path = scratch.path("puck")})->name, "puck");
        for (const QString& path : {table, scratch.path("puck")})
            QCOMPARE(opened({.path = path})->sections.at(0).fullResPx, (std::vector<QPointF>{{1, 2}, {3, 4}}));
    }

    void firstGenerationFindsItsSelectionAndScan()
    {
        const Scratch scratch;
        const QString table = scratch.write("A1.tsv", "\tCD3E\tLYZ\n1x1\t1\t0\n2x1\t0\t2\n");
        scratch.write("A10_selection.tsv", "x\ty\tpixel_x\tpixel_y\n1\t1\t9\t9\n");
        scratch.write("A1_selection.tsv", "x\ty\tpixel_x\tpixel_y\n2\t1\t500\t100\n1\t1\t300\t100\n");
        scratch.write("A10_HE.png", picture(30));
        scratch.write("A1_HE.png", picture(1000));
        for (const QString& path : {table, scratch.path()}) {
            const Section section = opened({.path = path})->sections.at(0);
            QVERIFY(firstSpotIsOrange(section) && section.umPerFullResPx == 1.0 && section.originalImagePath.isEmpty());
        }
        scratch.write("A1_HE.png", picture(100));
        QVERIFY(!opened({.path = table})->sections.at(0).image);
        QVERIFY(firstSpotIsOrange(opened({.path = table, .imageScale = 0.1})->sections.at(0)));
    }

    void byProductsAreNotSamples()
    {
        const Scratch scratch;
        writeMarket(scratch, "");
        scratch.write("spliced.mtx", marketMatrix);
        scratch.write("unspliced.mtx", marketMatrix);
        QCOMPARE(describe(*opened({.path = scratch.path()})), sampleValues);
        QVERIFY(QFile::remove(scratch.path("matrix.mtx.gz")));
        VERIFY_REFUSED(opened({.path = scratch.path()}), "spliced.mtx, unspliced.mtx");
    }

    void datesAreReportedAndNotGuessed()
    {
        const Scratch scratch;
        const DatasetPtr dataset =
            opened({.path = scratch.write("t.csv", "gene,a,b\nCD3E,1,0\n1-Mar,1,0\nSEPT2,0,2\n45537,1,1\nDec1,1,1\n")});
        QVERIFY(notes(*dataset, "into dates: 1-Mar, 45537."));
        QVERIFY(!dataset->features.find("MARCH1"));
    }

    void otherProgramsFilesAreExplained()
    {
        const Scratch scratch;
        const auto open = [&](const QString& name, const QByteArray& bytes) {
            opened({.path = scratch.write(name, bytes)});
        };
        VERIFY_REFUSED(open("object", gzipped(QByteArray("X\n\0\0\0\3", 6))), "The R object is cut off");
        VERIFY_REFUSED(open("a.cloupe", "{}"), "Loupe Browser file");
        VERIFY_REFUSED(open("a.xls", "\xd0\xcf\x11\xe0"), "Save it as .xlsx");
    }
};

TISSUARY_TEST(PlatformTest)
#include "PlatformTest.moc"
