#include "core/slides/Level.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

namespace tissuary {
namespace {

constexpr int tileSide = 256;
constexpr double mostStoredPixels = 2e9;
constexpr int widestStoredPx = 200'000;
constexpr int mostLeadingDamagePx = 10'000'000;

/// Tiles follow each other row by row, with no padding.
struct Store {
    std::unique_ptr<QFile> file;
    cv::Size size;
    std::mutex mutex;

    cv::Mat3b read(const cv::Rect& area)
    {
        cv::Mat3b tile(area.size());
        const qint64 bytes = qint64{3} * area.area();
        const std::scoped_lock lock(mutex);
        const bool isRead = file->seek(3 * ((qint64{area.y} * size.width) + (qint64{area.x} * area.height))) &&
                            file->read(tile.ptr<char>(), bytes) == bytes;
        return isRead ? tile : cv::Mat3b();
    }
};

} // namespace

Level storedLevel(const QString& scanPath, cv::Size size, const std::function<cv::Mat3b(int)>& rowsFrom,
                  Progress& progress)
{
    if (cv::Size2d(size).area() > mostStoredPixels || size.width > widestStoredPx)
        throw InputError(
            scanPath, Tr::tr("The scan is too large to be shown without a pyramid. Export it as pyramidal OME-TIFF."));
    auto store = std::make_shared<Store>();
    store->file = openTemporary(scanPath);
    store->size = size;
    cv::Mat3b waiting;
    cv::Mat3b band;
    cv::Mat3b tile;
    for (int top = 0; top < size.height; top += tileSide) {
        band.create(std::min(tileSide, size.height - top), size.width);
        for (int filled = 0; filled < band.rows;) {
            progress.advance(static_cast<double>(top + filled) / size.height);
            if (waiting.empty())
                waiting = rowsFrom(top + filled);
            const int rows = std::min(waiting.rows, band.rows - filled);
            waiting.rowRange(0, rows).copyTo(band.rowRange(filled, filled + rows));
            waiting = waiting.rowRange(rows, waiting.rows);
            filled += rows;
        }
        for (int left = 0; left < size.width; left += tileSide) {
            band.colRange(left, std::min(left + tileSide, size.width)).copyTo(tile);
            appendToTemporary(*store->file, {tile.data, 3 * tile.size().area()}, scanPath);
        }
    }
    return {size, {tileSide, tileSide}, [store](const cv::Rect& area) { return store->read(area); }};
}

Scan storedScan(const ScanFile& file, cv::Size size, int rowsAtOnce, const std::function<cv::Mat3b(int, int)>& read,
                Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the scan"), 0.8);
    Scan scan;
    bool anyRead = false;
    const auto rowsFrom = [&](int top) {
        const cv::Rect area(0, top, size.width, std::min(rowsAtOnce, size.height - top));
        const cv::Mat3b rows = read(top, area.height);
        (rows.empty() ? scan.isDamaged : anyRead) = true;
        if (!anyRead && (area.br().y == size.height || std::int64_t{top} * size.width > mostLeadingDamagePx))
            file.refuseAsDamaged();
        return rows.empty() ? hatch(area) : rows;
    };
    scan.levels.push_back(storedLevel(file.path(), size, rowsFrom, progress));
    return scan;
}

cv::Mat3b hatch(const cv::Rect& area)
{
    constexpr int stripePx = 32;
    cv::Mat3b pixels(area.size());
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x)
            pixels(y, x) =
                (area.x + x + area.y + y) / stripePx % 2 == 0 ? cv::Vec3b(255, 210, 0) : cv::Vec3b(40, 40, 40);
    }
    return pixels;
}

cv::Mat3b pixelsOf(Image& image)
{
    return cv::Mat(image.height, image.width, CV_8UC3, image.rgb.data());
}

Image imageOf(const cv::Mat3b& pixels)
{
    Image image{pixels.cols, pixels.rows, std::vector<std::uint8_t>(3 * pixels.total())};
    pixels.copyTo(pixelsOf(image));
    return image;
}

} // namespace tissuary
