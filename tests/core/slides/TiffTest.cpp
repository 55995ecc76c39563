#include "tests/core/slides/Pictures.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <array>
#include <tiffio.h>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

struct Page {
    cv::Mat pixels;
    QByteArray description{};
    std::uint16_t subPages = 0; ///< So many of the following pages hang from this one.
    bool isTiled = true;
    bool isPlanar = false;
    bool isInverted = false;
    float perCm = 0;
};

void writeSamples(TIFF* tiff, const Page& page, const cv::Mat& samples, std::uint16_t plane)
{
    const cv::Size step(page.isTiled ? 64 : samples.cols, 48);
    cv::Mat padded;
    cv::copyMakeBorder(samples, padded, 0, step.height, 0, step.width, cv::BORDER_CONSTANT);
    for (int y = 0; y < samples.rows; y += step.height) {
        for (int x = 0; x < samples.cols; x += step.width) {
            const cv::Mat tile = padded(cv::Rect({x, y}, step)).clone();
            if (page.isTiled)
                TIFFWriteTile(tiff, tile.data, x, y, 0, plane);
            else
                TIFFWriteEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), tile.data,
                                      std::min(48, samples.rows - y) * TIFFScanlineSize(tiff));
        }
    }
}

/// As big-endian BigTIFF.
QString written(const Scratch& scratch, const std::vector<Page>& pages)
{
    const QString path = scratch.path("a.tif");
    TIFF* tiff = TIFFOpen(qPrintable(path), "w8b");
    for (const Page& page : pages) {
        const int grey = page.isInverted ? PHOTOMETRIC_MINISWHITE : PHOTOMETRIC_MINISBLACK;
        const QMap<int, int> tags{{TIFFTAG_IMAGEWIDTH, page.pixels.cols},
                                  {TIFFTAG_IMAGELENGTH, page.pixels.rows},
                                  {TIFFTAG_BITSPERSAMPLE, 8 * page.pixels.elemSize1()},
                                  {TIFFTAG_SAMPLESPERPIXEL, page.pixels.channels()},
                                  {TIFFTAG_PHOTOMETRIC, page.pixels.channels() == 3 ? PHOTOMETRIC_RGB : grey},
                                  {TIFFTAG_PLANARCONFIG, page.isPlanar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
                                  {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
                                  {TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER},
                                  {page.isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, 48}};
        for (const auto& [tag, value] : tags.asKeyValueRange())
            TIFFSetField(tiff, tag, value);
        if (page.isTiled)
            TIFFSetField(tiff, TIFFTAG_TILEWIDTH, 64);
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, page.description.constData());
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, page.perCm);
        std::vector<std::uint64_t> offsets(page.subPages);
        if (page.subPages > 0)
            TIFFSetField(tiff, TIFFTAG_SUBIFD, page.subPages, offsets.data());
        std::vector<cv::Mat> planes{page.pixels};
        if (page.isPlanar)
            cv::split(page.pixels.clone(), planes);
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            writeSamples(tiff, page, planes[plane], plane);
        TIFFWriteDirectory(tiff);
    }
    TIFFClose(tiff);
    return path;
}

} // namespace

class TiffTest : public QObject {
    Q_OBJECT

private slots:
    void everyLayoutGivesTheSamePicture()
    {
        const Scratch scratch;
        const cv::Mat3b picture = clouds({301, 203}, 2);
        cv::Mat deep;
        picture.convertTo(deep, CV_16U, 16);
        cv::Mat grey;
        cv::Mat3b greys;
        cv::extractChannel(picture, grey, 0);
        cv::cvtColor(grey, greys, cv::COLOR_GRAY2RGB);
        for (const bool isTiled : {true, false}) {
            const auto difference = [&](Page page, const cv::Mat3b& expected) {
                page.isTiled = isTiled;
                return meanDifference(pixels(*slideAt(written(scratch, {page}))), expected);
            };
            QCOMPARE(difference({picture}, picture), 0.0);
            QCOMPARE(difference({.pixels = picture, .isPlanar = true}, picture), 0.0);
            QCOMPARE(difference({grey}, greys), 0.0);
            QCOMPARE(difference({.pixels = 255 - grey, .isInverted = true}, greys), 0.0);
            QVERIFY(difference({deep}, picture) < 8);
        }
        QCOMPARE(slideAt(written(scratch, {{.pixels = grey, .perCm = 20'000}}))->umPerPx(), 0.5);
        QVERIFY(!slideAt(written(scratch, {{.pixels = grey, .perCm = 37.8F}}))->umPerPx());
    }

    void labelsAndMacrosAreNoLevels()
    {
        const Scratch scratch;
        const auto flat = [](int side, uchar value) { return cv::Mat3b(side, side, cv::Vec3b::all(value)); };
        const QString path = written(
            scratch,
            {{flat(800, 1), "label-free imaging"}, {flat(400, 2), "Macro"}, {flat(200, 3)}, {flat(100, 4), "label"}});
        const auto slide = slideAt(path);
        QVERIFY(pixels(*slide, 2)(0, 0)[0] == 1 && pixels(*slide, 4)(0, 0)[0] == 3 && pixels(*slide, 8)(0, 0)[0] == 3);
        QCOMPARE(readLabelPage(path)->rgb.front(), 4);
        VERIFY_REFUSED(slideAt(written(scratch, {{flat(100, 4), "label"}})), "only a label");
    }

    void omeChannelsAreMixedFromSubLevels()
    {
        const auto lit = [](int side, const cv::Rect& quarters, int value) {
            cv::Mat1w plane(side, side, 100);
            plane(cv::Rect(quarters.tl() * side / 2, quarters.br() * side / 2)) = value;
            return plane;
        };
        const QByteArray xml =
            "<OME><Image><Pixels DimensionOrder='XYZCT' SizeC='2' SizeZ='2' SizeT='1' PhysicalSizeX='325' "
            "PhysicalSizeXUnit='nm'><Channel Color='-16776961'/><Channel Color='16777215'/><TiffData/>"
            "</Pixels></Image><Image Name='label image'><Pixels SizeC='1'><TiffData IFD='4'/></Pixels>"
            "</Image></OME>";
        const cv::Mat1w otherDepth = lit(400, {0, 0, 2, 2}, 9);
        const Scratch scratch;
        const QString path = written(scratch, {{lit(400, {0, 0, 1, 2}, 900), xml, 1},
                                               {lit(100, {1, 0, 1, 2}, 900)},
                                               {otherDepth},
                                               {lit(400, {0, 0, 2, 1}, 40'000), {}, 1},
                                               {lit(100, {0, 1, 2, 1}, 40'000)},
                                               {otherDepth},
                                               {cv::Mat1b(500, 500, 7)}});
        const auto slide = slideAt(path);
        QCOMPARE(slide->umPerPx().value(), 0.325);
        const std::array<cv::Vec3b, 4> corners{{{255, 255, 255}, {0, 255, 255}, {255, 0, 0}, {0, 0, 0}}};
        const cv::Mat3b full = resized(pixels(*slide), {2, 2});
        const cv::Mat3b small = pixels(*slide, 200);
        for (int i = 0; i < 4; ++i)
            QVERIFY(full(i) == corners.at(i) && small(3 - i) == corners.at(i));
        QVERIFY(!slide->isDamaged() && readLabelPage(path)->width == 500);
    }
};

TISSUARY_TEST(TiffTest)
#include "TiffTest.moc"
