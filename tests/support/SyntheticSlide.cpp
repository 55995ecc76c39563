#include "tests/support/SyntheticSlide.h"

#include <QFile>
#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <tiffio.h>

namespace tissuary::testing {
namespace {

constexpr int tileSide = 256;

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

Tiff openTiff(const QString& path, const char* mode)
{
    Tiff tiff(TIFFOpen(QFile::encodeName(path).constData(), mode), TIFFClose);
    if (!tiff)
        qFatal("cannot open %s", qPrintable(path));
    return tiff;
}

/// Glass, stroma, tumour or lymphocytes, at a place given in fractions of the side.
int kindAt(double x, double y)
{
    const auto within = [&](double centreX, double centreY, double radius) {
        const double angle = std::atan2(y - centreY, x - centreX);
        return std::hypot(x - centreX, y - centreY) <
               radius * (1 + (0.12 * std::sin((3 * angle) + 1)) + (0.06 * std::sin(7 * angle)));
    };
    if (!within(0.48, 0.52, 0.4) || within(0.62, 0.72, 0.05))
        return 0;
    if (within(0.35, 0.38, 0.15) || within(0.4, 0.75, 0.05))
        return 2;
    return within(0.68, 0.45, 0.08) ? 3 : 1;
}

/// One tile, in blue, green and red.
cv::Mat3b textureOf(int kind)
{
    const std::array<cv::Vec3b, 4> grounds{{{244, 242, 244}, {200, 160, 232}, {190, 125, 190}, {185, 140, 200}}};
    const std::array nuclei{0, 14, 70, 260};
    const std::array radii{0, 5, 9, 5};
    cv::RNG random(kind + 1);
    cv::Mat3b texture(tileSide, tileSide, grounds.at(kind));
    for (int i = 0; i < nuclei.at(kind); ++i) {
        const cv::Point centre{random.uniform(8, tileSide - 8), random.uniform(8, tileSide - 8)};
        cv::ellipse(texture, centre, {radii.at(kind), radii.at(kind) * 2 / 3}, random.uniform(0, 180), 0, 360,
                    {135, 55, 85}, cv::FILLED, cv::LINE_AA);
    }
    cv::Mat3b grain(texture.size());
    random.fill(grain, cv::RNG::UNIFORM, 0, kind == 0 ? 3 : 24);
    return texture - grain;
}

void describePage(TIFF* tiff, int side, const QByteArray& description)
{
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, side);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 3);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, description.constData());
}

/// The tissue is a mosaic of square patches, so that few tiles differ and all levels agree.
class LevelWriter {
public:
    LevelWriter(int sidePx, int shrink) : m_patchPx(sidePx < 4096 ? 16 : 64), m_sidePx(sidePx), m_shrink(shrink)
    {
        if (sidePx >= 16'384)
            m_patchPx = tileSide;
        for (int kind = 0; kind < 4; ++kind)
            cv::resize(textureOf(kind), m_textures.at(kind), {}, 1.0 / shrink, 1.0 / shrink, cv::INTER_AREA);
    }

    void write(TIFF* tiff, const QByteArray& description)
    {
        const int side = m_sidePx / m_shrink;
        describePage(tiff, side, description);
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, tileSide);
        TIFFSetField(tiff, TIFFTAG_TILELENGTH, tileSide);
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_JPEG);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR);
        TIFFSetField(tiff, TIFFTAG_YCBCRSUBSAMPLING, 2, 2);
        for (int y = 0; y < side; y += tileSide) {
            for (int x = 0; x < side; x += tileSide) {
                std::vector<uchar>& bytes = encodedTile(x, y);
                if (TIFFWriteRawTile(tiff, TIFFComputeTile(tiff, x, y, 0, 0), bytes.data(), std::ssize(bytes)) < 0)
                    qFatal("cannot write a tile");
            }
        }
        TIFFWriteDirectory(tiff);
    }

private:
    std::vector<uchar>& encodedTile(int left, int top)
    {
        const int patch = m_patchPx / m_shrink;
        const auto fraction = [&](int at) { return (at + (patch / 2.0)) * m_shrink / m_sidePx; };
        std::vector<int> kinds;
        std::vector<cv::Rect> areas;
        for (int y = 0; y < tileSide; y += patch) {
            for (int x = 0; x < tileSide; x += patch) {
                kinds.push_back(kindAt(fraction(left + x), fraction(top + y)));
                areas.emplace_back(x, y, patch, patch);
            }
        }
        std::vector<uchar>& bytes = m_encoded[kinds];
        if (bytes.empty()) {
            cv::Mat3b tile(tileSide, tileSide);
            for (std::size_t i = 0; i < areas.size(); ++i) {
                const cv::Mat3b& texture = m_textures.at(kinds[i]);
                texture(cv::Rect(areas[i].x % texture.cols, areas[i].y % texture.rows, patch, patch))
                    .copyTo(tile(areas[i]));
            }
            cv::imencode(".jpg", tile, bytes, {cv::IMWRITE_JPEG_QUALITY, 75});
        }
        return bytes;
    }

    int m_patchPx;
    int m_sidePx;
    int m_shrink;
    std::array<cv::Mat3b, 4> m_textures;
    std::map<std::vector<int>, std::vector<uchar>> m_encoded;
};

} // namespace

void writeSyntheticSlide(const QString& path, int sidePx, std::optional<double> umPerPx)
{
    const Tiff tiff = openTiff(path, "w");
    const QByteArray maker = "Aperio format, synthetic\n";
    const QByteArray description =
        maker + "tissue" + (umPerPx ? "|MPP = " + QByteArray::number(*umPerPx, 'f', 9) : QByteArray());
    for (int shrink = 1; shrink == 1 || sidePx / shrink >= 512; shrink *= 4)
        LevelWriter(sidePx, shrink).write(tiff.get(), description);

    cv::Mat3b label(100, 100, {0, 255, 0});
    describePage(tiff.get(), label.cols, maker + "label 100x100");
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff.get(), TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
    TIFFSetField(tiff.get(), TIFFTAG_ROWSPERSTRIP, label.rows);
    TIFFWriteEncodedStrip(tiff.get(), 0, label.data, 3 * label.size().area());
}

void damageTile(const QString& path, QPoint px)
{
    const Tiff tiff = openTiff(path, "rm");
    const std::uint32_t tile = TIFFComputeTile(tiff.get(), px.x(), px.y(), 0, 0);
    const QByteArray zeros(static_cast<qsizetype>(TIFFGetStrileByteCount(tiff.get(), tile)), 0);
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(static_cast<qint64>(TIFFGetStrileOffset(tiff.get(), tile))) ||
        file.write(zeros) < 0)
        qFatal("cannot change %s", qPrintable(path));
}

} // namespace tissuary::testing
