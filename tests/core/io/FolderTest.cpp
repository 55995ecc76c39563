#include "core/data/Description.h"
#include "core/io/ImageFile.h"
#include "tests/core/io/SampleFiles.h"
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

using namespace tissuary;
using namespace tissuary::testing;

class FolderTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayInGivesTheSameSample_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("name");
        for (const char* path :
             {"one", "one/", "one/outs", "one/outs/spatial", "one/outs/filtered_feature_bc_matrix.h5", "two",
              "two/filtered_feature_bc_matrix", "two/filtered_feature_bc_matrix/matrix.mtx.gz"})
            QTest::newRow(path) << path << QString::fromLatin1(path, 3);
        QTest::newRow("download") << "download" << "V1_Breast";
        QTest::newRow("GEO") << "geo/GSM1_a_matrix.mtx.gz" << "GSM1_a";
    }

    void everyWayInGivesTheSameSample()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, name);
        const Scratch scratch;
        writeHdf5(scratch, "one/outs/filtered_feature_bc_matrix.h5");
        scratch.write("one/outs/raw_feature_bc_matrix.h5", "not to be read");
        scratch.write("one/outs/molecule_info.h5", "not to be read");
        writeSpatial(scratch, "one/outs/spatial/");
        writeMarket(scratch, "two/filtered_feature_bc_matrix/");
        writeSpatial(scratch, "two/spatial/");
        QVERIFY(QFile::remove(scratch.path("two/spatial/tissue_positions.csv")));
        scratch.write("two/spatial/tissue_positions_list.csv", spotRows);
        writeHdf5(scratch, "download/V1_Breast_filtered_feature_bc_matrix.h5");
        writeSpatial(scratch, "download/spatial/");
        writeMarket(scratch, "geo/GSM1_a_");
        writeSpatial(scratch, "geo/GSM1_a_");
        scratch.write("geo/GSM0_z_tissue_positions.csv", "AA-1,1,0,0,1,1\n");

        const DatasetPtr dataset = opened({.path = scratch.path() + '/' + path});
        QCOMPARE(dataset->name, name);
        QCOMPARE(describe(*dataset), "AA-1 CC-1 GG-1 | CD3E 1 0 4 | LYZ 2 3 0");
        QCOMPARE(dataset->features.ids(), (QStringList{"E1", "E2"}));
        const Section& section = dataset->sections.at(0);
        QCOMPARE(section.observations, (std::vector{0, 1, 2}));
        QCOMPARE(section.fullResPx, (std::vector<QPointF>{{300, 100}, {500, 100}, {400, 273}}));
        QCOMPARE(section.umPerFullResPx, 0.5);
        QCOMPARE(section.spotDiameterFullResPx, 110.0);
        QCOMPARE(section.image->width, 100);
        QVERIFY(firstSpotIsOrange(section));
    }

    void scaleFollowsTheImageInUse()
    {
        const Scratch scratch;
        writeSample(scratch);
        const QString hires = scratch.write("spatial/tissue_hires_image.png", picture(30));
        QVERIFY(firstSpotIsOrange(opened({.path = scratch.path()})->sections.at(0)));
        QVERIFY(QFile::remove(hires));
        DatasetPtr dataset = opened({.path = scratch.path()});
        QVERIFY(firstSpotIsOrange(dataset->sections.at(0)) && notes(*dataset, "low-resolution"));

        const QString scan = scratch.write("scan.png.gz", gzipped(picture(200)));
        QVERIFY(notes(*opened({.path = scratch.path(), .imagePath = scan}), "outside the image: 3 of 3"));
        dataset = opened({.path = scratch.path(), .imagePath = scan, .imageScale = 0.2, .micronsPerPixel = 3});
        QVERIFY(firstSpotIsOrange(dataset->sections.at(0)) && !notes(*dataset, "outside"));
        QCOMPARE(dataset->sections[0].umPerFullResPx, 3.0);

        QVERIFY(QFile::remove(scratch.path("spatial/tissue_lowres_image.png")));
        dataset = opened({.path = scratch.path()});
        QVERIFY(!dataset->sections.at(0).image && notes(*dataset, "no tissue image"));
    }

    void fourChannelImagesKeepTheirColours()
    {
        const Scratch scratch;
        writeSample(scratch);
        const QByteArray png = picture(100);
        cv::Mat bgra;
        cv::cvtColor(cv::imdecode(std::vector<uchar>(png.begin(), png.end()), cv::IMREAD_COLOR), bgra,
                     cv::COLOR_BGR2BGRA);
        for (const QString& name : QStringList{"four.png", "four.tif"}) {
            QVERIFY(cv::imwrite(scratch.path(name).toStdString(), bgra));
            QVERIFY(firstSpotIsOrange(
                opened({.path = scratch.path(), .imagePath = scratch.path(name), .imageScale = 0.1})->sections.at(0)));
        }
    }

    void largeImagesAreReduced()
    {
        const Scratch scratch;
        writeSample(scratch);
        const Image strip{.width = 9001, .height = 4, .rgb = std::vector<std::uint8_t>(9001 * 4 * 3)};
        const DatasetPtr dataset =
            opened({.path = scratch.path(), .imagePath = scratch.write("scan.png", encodePng(strip))});
        QCOMPARE(dataset->sections.at(0).image->width, 4500);
        QCOMPARE(dataset->sections[0].imageScale, 0.5);
        QCOMPARE(dataset->sections[0].originalImagePath, scratch.path("scan.png"));
        QCOMPARE(dataset->sections[0].originalImageToFullRes.m11, 1.0);
    }

    void squareGridIsNotTakenForVisium()
    {
        const Scratch scratch;
        writeSample(scratch);
        scratch.write("spatial/tissue_positions.csv", "AA-1,1,1,1,100,100\nCC-1,1,1,2,100,300\n");
        const DatasetPtr dataset = opened({.path = scratch.path()});
        QVERIFY(!dataset->sections.at(0).umPerFullResPx);
        QCOMPARE(dataset->sections[0].pitchFullResPx, 200.0);
        QCOMPARE(dataset->sections[0].spotDiameterFullResPx, 130.0);
        QVERIFY(notes(*dataset, "no position, which are not drawn on the tissue: 1 of 3"));
    }

    void rawMatrixLosesItsBackground()
    {
        const Scratch scratch;
        writeHdf5(scratch, "raw_feature_bc_matrix.h5", {0, 2, 4, 5}, {"AA-1", "TT-1", "GG-1"});
        writeSpatial(scratch, "spatial/");
        QCOMPARE(describe(*opened({.path = scratch.path()})), "AA-1 GG-1 | CD3E 1 4 | LYZ 2 0");
    }

    void tissueComesBeforeTheCounts()
    {
        const Scratch scratch;
        writeSample(scratch);
        Progress progress;
        Section early;
        const auto keepAndCancel = [&](const Section& section) {
            early = section;
            progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, openDataset({.path = scratch.path()}, progress, keepAndCancel));
        QVERIFY(early.image && early.observations.empty());
        QCOMPARE(early.fullResPx.size(), 3U);
    }

    void cutOffFilesAreNamed()
    {
        for (const QString& name : QStringList{"filtered_feature_bc_matrix.h5", "spatial/scalefactors_json.json",
                                               "spatial/tissue_hires_image.png", "spatial/tissue_positions.csv"}) {
            const Scratch scratch;
            writeSample(scratch);
            scratch.write(name, scratch.read(name).chopped(10));
            VERIFY_REFUSED(opened({.path = scratch.path()}), QDir::toNativeSeparators(name) + ": ");
            VERIFY_REFUSED(opened({.path = scratch.path()}), "cut off");
        }
    }

    void badFoldersAreRefused()
    {
        const Scratch scratch;
        VERIFY_REFUSED(opened({.path = scratch.path("absent")}), "absent: There is no such file or folder");
        VERIFY_REFUSED(opened({.path = scratch.path()}), "holds no count matrix");
        writeHdf5(scratch, "a.h5", {0, 4, 2, 5});
        VERIFY_REFUSED(opened({.path = scratch.path()}), "contradict");
        writeHdf5(scratch, "b.h5");
        VERIFY_REFUSED(opened({.path = scratch.path()}), "several files that could be the counts (a.h5, b.h5)");
        const QString other = scratch.write("other.csv", "id,x,y\nspot1,1,2\n");
        VERIFY_REFUSED(opened({.path = scratch.path("b.h5"), .positionsPath = other}),
                       "other.csv: No position matches");
        VERIFY_REFUSED(opened({.path = scratch.path("b.h5"), .imagePath = "he.png"}), "needs the positions");
    }

    void matrixMarketIsChecked()
    {
        const Scratch scratch;
        scratch.write("barcodes.tsv", "a\nb\nc\n");
        const auto read = [&](const QByteArray& body) {
            return describe(*opened({.path = scratch.write("matrix.mtx", "%%MatrixMarket matrix coordinate " + body)}));
        };
        VERIFY_REFUSED(read("real general\n2 3 0\n"), "features.tsv is missing");
        scratch.write("genes.tsv", "CD3E\nLYZ\n");
        QCOMPARE(read("real general\n3 2 2\n3 1 2.5e0\n1 2 1\n"), "a b c | CD3E 0 0 2.5 | LYZ 1 0 0");
        VERIFY_REFUSED(read("real general\n2 3 2\n1 1 1\n"), "announced: 2, found: 1");
        VERIFY_REFUSED(read("real general\n2 3 1\n3 1 1\n"), "Line 3");
        VERIFY_REFUSED(read("real general\n2000000000 3 900000000000\n"), "2000000000 x 3");
        scratch.write("genes.tsv", "CD3E\nLYZ\nCD2\n");
        QCOMPARE(read("pattern symmetric\n3 3 2\n2 1\n3 3\n"), "a b c | CD3E 0 1 0 | LYZ 1 0 0 | CD2 0 0 1");
    }
};

TISSUARY_TEST(FolderTest)
#include "FolderTest.moc"
