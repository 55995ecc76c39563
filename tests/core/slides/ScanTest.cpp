#include "core/slides/Adjustment.h"
#include "core/slides/Pyramid.h"
#include "core/slides/VendorScan.h"
#include "tests/core/slides/Pictures.h"
#include "tests/support/Scratch.h"
#include "tests/support/SyntheticSlide.h"
#include "tests/support/Testing.h"

#include <QtEndian>
#include <future>
#include <opencv2/imgcodecs.hpp>
#include <tiffio.h>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

std::shared_ptr<const Slide> throughOpenSlide(const QString& path)
{
    Progress progress;
    return pyramidOf(path, readVendorScan(path), progress);
}

QByteArray encoded(const cv::Mat3b& rgb, const char* suffix, const std::vector<int>& options = {})
{
    cv::Mat bgr;
    cv::cvtColor(rgb, bgr, cv::COLOR_RGB2BGR);
    std::vector<uchar> bytes;
    cv::imencode(suffix, bgr, bytes, options);
    return QByteArrayView(bytes).toByteArray();
}

Level levelOf(const cv::Mat3b& picture)
{
    return {picture.size(), {240, 112}, [=](const cv::Rect& area) { return picture(area); }};
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private slots:
    void readsAreMeansOfTheirPixels()
    {
        const cv::Mat3b picture = clouds({3001, 1703}, 3);
        Progress progress;
        const auto slide = pyramidOf({}, {{levelOf(picture)}}, progress);
        const auto reference = slideOf(std::make_shared<Image>(imageOf(picture)));
        cv::RNG random(1);
        for (const int shrink : {1, 2, 3, 4, 7, 16, 64, 500, 4096}) {
            const QRect region(QPoint{random.uniform(0, 900), random.uniform(0, 300)},
                               QPoint{random.uniform(2500, 3001), 1702});
            QVERIFY(cv::norm(pixels(*slide, shrink, region), pixels(*reference, shrink, region), cv::NORM_INF) <= 1);
        }
    }

    void levelsOfAnyRatioLandInPlace()
    {
        const cv::Mat3b picture = clouds({2003, 1503}, 40);
        const cv::Rect corner(1600, 1200, 400, 296);
        for (const cv::Mat3b& level :
             {resized(picture(cv::Rect(0, 0, 2000, 1500)), {500, 375}), resized(picture, {677, 508})}) {
            Progress progress;
            const auto slide = pyramidOf({}, {{levelOf(cv::Mat3b::zeros(picture.size())), levelOf(level)}}, progress);
            QVERIFY(meanDifference(pixels(*slide, 8, {1600, 1200, 400, 296}), resized(picture(corner), {50, 37})) <
                    0.5);
            QCOMPARE(pixels(*slide, 4).size(), cv::Size(501, 376));
        }
    }

    void missingLevelsAreBuiltOnce()
    {
        const cv::Mat3b picture = clouds({4400, 4000}, 50);
        int reads = 0;
        const Level counted{picture.size(), {256, 256}, [&](const cv::Rect& area) {
                                ++reads;
                                return picture(area);
                            }};
        Progress progress;
        const auto slide = pyramidOf({}, {{counted}}, progress);
        QVERIFY(meanDifference(pixels(*slide, 16), resized(picture, {275, 250})) < 0.5);
        QCOMPARE(reads, 18 * 16);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, pyramidOf({}, {{counted}}, progress));
    }

    void plainPicturesAreRead()
    {
        const Scratch scratch;
        const cv::Mat3b picture = clouds({701, 533}, 60);
        const QList<std::pair<QByteArray, double>> files{
            {encoded(picture, ".png"), 0},
            {encoded(picture, ".tif"), 0},
            {encoded(picture, ".jpg"), 2},
            {encoded(picture, ".jpg", {cv::IMWRITE_JPEG_PROGRESSIVE, 1}), 2}};
        for (const auto& [bytes, loss] : files) {
            const QString path = scratch.write(u"sc\u00e4n"_s, bytes);
            const auto slide = slideAt(path);
            QVERIFY(isSlide(path) && !slide->umPerPx() && !slide->isDamaged() && !readLabelPage(path));
            QVERIFY(meanDifference(pixels(*slide), picture) <= loss);
            VERIFY_REFUSED(slideAt(scratch.write("cut", bytes.left(30))), "cut off");
        }
        for (const char* suffix : {".png", ".jpg"}) {
            const QByteArray bytes = encoded(picture, suffix);
            const auto slide = slideAt(scratch.write("half", bytes.left(bytes.size() / 2)));
            QVERIFY(slide->isDamaged() &&
                    meanDifference(pixels(*slide).rowRange(0, 200), picture.rowRange(0, 200)) < 2);
            QCOMPARE(meanDifference(pixels(*slide).rowRange(400, 533), hatch({0, 400, 701, 133})), 0.0);
        }
        QVERIFY(!isSlide(scratch.write("a.svs", "gene,count\n")) && !isSlide(scratch.path()));
        VERIFY_REFUSED(slideAt(scratch.path("a.svs")), "not a scan");
    }

    void claimsAreChecked()
    {
        const Scratch scratch;
        QByteArray jpeg = encoded(clouds({64, 64}, 8), ".jpg");
        const auto withDpi = [&](quint16 dpi) {
            jpeg[13] = 1;
            qToBigEndian(dpi, &jpeg[14]);
            return slideAt(scratch.write("a.jpg", jpeg))->umPerPx();
        };
        QVERIFY(!withDpi(72) && !withDpi(96) && !withDpi(300) && withDpi(50'800) == 0.5);
        jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, "\x9c\x40\x9c\x40");
        VERIFY_REFUSED(slideAt(scratch.write("a.jpg", jpeg)), "claims");
    }

    void leicaScansAreCroppedExceptInEarlierProjects()
    {
        const Scratch scratch;
        const QString path = scratch.path("a.scn");
        const char* xml =
            R"(<?xml version="1.0"?><scn xmlns="http://www.leica-microsystems.com/scn/2010/10/01">)"
            R"(<collection sizeX="512000" sizeY="512000"><image><device model="M" version="1"/>)"
            R"(<pixels><dimension sizeX="256" sizeY="256" r="0" ifd="0"/></pixels>)"
            R"(<view sizeX="128000" sizeY="128000" offsetX="150000" offsetY="50000"/><scanSettings>)"
            R"(<objectiveSettings><objective>20</objective></objectiveSettings><illuminationSettings>)"
            R"(<illuminationSource>brightfield</illuminationSource></illuminationSettings></scanSettings></image></collection></scn>)";
        cv::Mat3b picture = clouds({256, 256}, 8);
        TIFF* file = TIFFOpen(qPrintable(path), "w");
        // NOLINTBEGIN(*-vararg): libtiff has no other way.
        for (const int tag : {TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH, TIFFTAG_TILEWIDTH, TIFFTAG_TILELENGTH})
            TIFFSetField(file, tag, 256);
        for (const auto& [tag, value] : {std::pair(TIFFTAG_BITSPERSAMPLE, 8),
                                         {TIFFTAG_SAMPLESPERPIXEL, 3},
                                         {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                         {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG}})
            TIFFSetField(file, tag, value);
        TIFFSetField(file, TIFFTAG_IMAGEDESCRIPTION, xml);
        // NOLINTEND(*-vararg)
        TIFFWriteTile(file, picture.data, 0, 0, 0, 0);
        TIFFClose(file);

        QVERIFY(meanDifference(pixels(*slideAt(path)), picture) < 1);
        Progress progress;
        QVERIFY(meanDifference(pixels(*openSlide(path, progress, true), 1, {300, 100, 256, 256}), picture) < 1);
    }

    void onlyTheDamagedTileIsLost()
    {
        const Scratch scratch;
        const QString path = scratch.path("a.svs");
        writeSyntheticSlide(path, 2100, 0.25);
        const auto whole = slideAt(path);
        cv::Mat3b expected = pixels(*whole);
        QVERIFY(!whole->isDamaged() && whole->umPerPx() == 0.25);
        QVERIFY(meanDifference(pixels(*whole, 20), resized(expected, {105, 105})) < 3);
        QCOMPARE(readLabelPage(path)->rgb, imageOf(cv::Mat3b(100, 100, cv::Vec3b(0, 255, 0))).rgb);
        damageTile(path, {600, 900});
        hatch({512, 768, 256, 256}).copyTo(expected(cv::Rect(512, 768, 256, 256)));
        for (const auto& slide : {slideAt(path), throughOpenSlide(path)}) {
            std::vector<std::future<double>> readers(4);
            for (auto& reader : readers)
                reader = std::async(std::launch::async, [&] { return meanDifference(pixels(*slide), expected); });
            for (auto& reader : readers)
                QCOMPARE(reader.get(), 0.0);
            QVERIFY(adjusted(slide, {.brightness = 1})->isDamaged() &&
                    adjusted(slide, {.contrast = 1})->umPerPx() == 0.25);
        }
    }

    void realScansAgreeWithOpenSlide()
    {
        REQUIRE_TEST_DATA();
        const QString cmu = dataPath("slides/CMU-1-Small-Region.svs");
        const QString tcga = dataPath("slides/tcga-cr-7395-01a-01-ts1.svs");
        const QRect region(1200, 1200, 1000, 1000);
        for (const QString& path : {cmu, tcga}) {
            const auto slide = slideAt(path);
            const cv::Mat3b full = pixels(*slide, 1, region);
            QCOMPARE(meanDifference(full, pixels(*throughOpenSlide(path), 1, region)), 0.0);
            QVERIFY(!slide->isDamaged());
        }
        QVERIFY(slideAt(cmu)->umPerPx() == 0.499 && !slideAt(tcga)->umPerPx() && !readLabelPage(tcga));
        QCOMPARE(readLabelPage(cmu)->rgb, readVendorLabel(cmu)->rgb);

        const auto slide = slideAt(tcga);
        std::array<cv::Mat, 2> greens;
        const QRect far(3000, 2000, 1024, 1024);
        cv::extractChannel(cv::Mat3f(pixels(*slide, 2, far)), greens[0], 1);
        cv::extractChannel(cv::Mat3f(resized(pixels(*slide, 1, far), {512, 512})), greens[1], 1);
        const cv::Point2d shift = cv::phaseCorrelate(greens[0], greens[1]);
        QVERIFY(cv::norm(shift) < 0.15);

        const auto cells = slideAt(dataPath("slides/cells-2c.ome.tif"));
        const cv::Scalar mean = cv::mean(pixels(*cells));
        QVERIFY(cells->sizePx() == QSize(93, 131) && cells->umPerPx() == 0.25 && mean[0] == 0);
        // Its palettes are green and blue. The means of the channels are 213.6 and 214.5, in ranges from 49 and 45.
        QVERIFY(std::abs(mean[1] - 204) < 4 && std::abs(mean[2] - 206) < 4);
    }

    void stainsAreSeparated()
    {
        const auto stained = [](double h, double e) {
            return cv::Vec3b(cv::Vec3d(255 * std::exp((-0.651 * h) - (0.216 * e)),
                                       255 * std::exp((-0.701 * h) - (0.801 * e)),
                                       255 * std::exp((-0.29 * h) - (0.558 * e))));
        };
        const auto shown = [](const cv::Vec3b& colour, const ImageAdjustment& adjustment) {
            return cv::Vec3i(pixels(
                *adjusted(slideOf(std::make_shared<Image>(imageOf(cv::Mat3b(2, 2, colour)))), adjustment))(1, 1));
        };
        cv::RNG random(1);
        for (int i = 0; i < 50; ++i) {
            const double h = random.uniform(0.0, 1.0);
            const double e = random.uniform(0.0, 1.0);
            QVERIFY(cv::norm(shown(stained(h, e), {.channel = ImageAdjustment::Channel::Haematoxylin}) -
                             cv::Vec3i(stained(h, 0))) < 4);
            QVERIFY(cv::norm(shown(stained(h, e), {.channel = ImageAdjustment::Channel::Eosin}) -
                             cv::Vec3i(stained(0, e))) < 4);
        }
        QCOMPARE(shown({0, 100, 250}, {.brightness = 0.4}), cv::Vec3i(51, 151, 255));
        QCOMPARE(shown({0, 100, 160}, {.contrast = 1}), cv::Vec3i(0, 18, 255));
    }
};

TISSUARY_TEST(ScanTest)
#include "ScanTest.moc"
