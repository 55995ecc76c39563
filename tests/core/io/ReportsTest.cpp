#include "core/data/Description.h"
#include "tests/core/io/SampleFiles.h"

using namespace tissuary;
using namespace tissuary::testing;

class ReportsTest : public QObject {
    Q_OBJECT

    static std::vector<QPointF> placesIn(const Scratch& scratch)
    {
        return opened({.path = scratch.path()})->sections.at(0).fullResPx;
    }

    // Each case is a fault that users have reported of other readers.
private slots:
    void firstSpotIsNotTakenForAHeader()
    {
        const Scratch scratch;
        writeSample(scratch);
        scratch.write("spatial/tissue_positions.csv", spotRows);
        QCOMPARE(placesIn(scratch), samplePlaces);
    }

    void headerUnderTheOldNameAndNegativePixels()
    {
        const Scratch scratch;
        writeHdf5(scratch, "filtered_feature_bc_matrix.h5");
        scratch.write("spatial/tissue_positions_list.csv",
                      QByteArray(positionsHeader).append(spotRows).replace("100,300", "-7,300.5"));
        QCOMPARE(placesIn(scratch), (std::vector<QPointF>{{300.5, -7}, samplePlaces[1], samplePlaces[2]}));
    }

    void positionsUnderEitherName()
    {
        for (const QString& name : QStringList{"tissue_positions.csv", "tissue_positions_list.csv"}) {
            const Scratch scratch;
            writeHdf5(scratch, "filtered_feature_bc_matrix.h5");
            scratch.write("spatial/" + name, spotRows);
            QCOMPARE(placesIn(scratch), samplePlaces);
        }
    }

    void spotsLieOnTheImageInUse()
    {
        const Scratch scratch;
        writeSample(scratch);
        const Section hires = opened({.path = scratch.path()})->sections.at(0);
        const Section lowres =
            opened({.path = scratch.path(), .imagePath = scratch.path("spatial/tissue_lowres_image.png")})
                ->sections.at(0);
        QVERIFY(hires.imageScale == 0.1 && firstSpotIsOrange(hires));
        QVERIFY(lowres.imageScale == 0.03 && firstSpotIsOrange(lowres));
    }

    void spotSizeComesFromItsKeyAndFitsThePitch()
    {
        const Scratch scratch;
        writeSample(scratch);
        scratch.write("spatial/tissue_positions.csv", "id,x,y\nAA-1,100,100\nCC-1,300,100\nGG-1,100,300\n");
        for (const auto& [stated, drawn] : {std::pair("130", 130.0), std::pair("9000", 200.0)}) {
            scratch.write("spatial/scalefactors_json.json", QByteArray(scaleFactors).replace("130", stated));
            QCOMPARE(opened({.path = scratch.path()})->sections.at(0).spotDiameterFullResPx, drawn);
        }
    }

    void matrixWithOrWithoutAPrefix()
    {
        const Scratch scratch;
        writeHdf5(scratch, "plain/filtered_feature_bc_matrix.h5");
        writeHdf5(scratch, "other/V1_filtered_feature_bc_matrix.h5");
        QCOMPARE(opened({.path = scratch.path("plain")})->name, "plain");
        QCOMPARE(opened({.path = scratch.path("other")})->name, "V1");
    }

    void geneListsOfAnyWidthUnderEitherName()
    {
        for (const QString& name : QStringList{"genes.tsv", "features.tsv", "genes.tsv.gz", "features.tsv.gz"}) {
            for (const QByteArray& list : QByteArrayList{
                     "A\nB\nC\n", "1\tA\n2\tB\n3\tC\n", "\"\",\"x\"\n\"1\",\"A\"\n\"2\",\"B\"\n\"3\",\"C\"\n",
                     "1\tA\tGene Expression\tchr1\n2\tB\tGene Expression\tchr1\n3\tC\tGene Expression\t\n"}) {
                const Scratch scratch;
                scratch.write("matrix.mtx", marketMatrix);
                scratch.write("barcodes.tsv", "a\nb\nc\n");
                scratch.write(name, name.endsWith(".gz") ? gzipped(list) : list);
                QCOMPARE(describe(*opened({.path = scratch.path()})), "a b c | A 1 0 4 | B 2 3 0 | C 0 90 0");
            }
        }
    }

    void samplesShareOneFeaturesFile()
    {
        const Scratch scratch;
        const QByteArray banner = "%%MatrixMarket matrix coordinate integer general\n";
        scratch.write("GSE7_features.tsv", "E1\tCD3E\nE2\tLYZ\n");
        scratch.write("GSM1_s1-matrix.mtx", banner + "2 1 1\n2 1 5\n");
        scratch.write("GSM1_s1-barcodes.tsv", "a\n");
        scratch.write("GSM2_s10-matrix.mtx", banner + "2 1 1\n1 1 6\n");
        scratch.write("GSM2_s10-barcodes.tsv", "b\n");
        const DatasetPtr dataset = opened({.path = scratch.path()});
        QCOMPARE(describe(*dataset), "a b | CD3E 0 6 | LYZ 5 0");
        QCOMPARE(cellsOf(*dataset, "sample"), "GSM1_s1|GSM2_s10");
    }

    void geneCalledNaSurvivesMerging()
    {
        const Scratch scratch;
        scratch.write("GSM1.csv", "gene,a,b\nNA,1,2\nHA,3,4\n");
        scratch.write("GSM2.csv", "gene,a,b\nHA,5,6\nNA,7,8\n");
        QCOMPARE(describe(*opened({.path = scratch.path()})), "a b a b | NA 1 2 7 8 | HA 3 4 5 6");
    }

    void namesStayAsWrittenAndRepeatsApart()
    {
        const Scratch scratch;
        const DatasetPtr dataset =
            opened({.path = scratch.write("t.csv", "gene,A-1,B-1\nHLA-A,1,2\nCD3E,3,4\nHLA-A,5,6\n")});
        QCOMPARE(describe(*dataset), "A-1 B-1 | HLA-A 1 2 | CD3E 3 4 | HLA-A 5 6");
        QVERIFY(notes(*dataset, "are kept apart: 1."));
    }
};

TISSUARY_TEST(ReportsTest)
#include "ReportsTest.moc"
