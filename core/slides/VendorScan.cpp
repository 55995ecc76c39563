#include "core/slides/VendorScan.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/slides/ScanFile.h"

#include <QFileInfo>
#include <QSemaphore>
#include <cmath>
#include <openslide.h>

namespace tissuary {
namespace {

/// Each has a cache of 32 MB.
constexpr int mostHandles = 4;
constexpr int defaultTileSide = 256;
constexpr std::int64_t longestLabelSidePx = 8192;

using Handle = std::unique_ptr<openslide_t, void (*)(openslide_t*)>;

Handle openHandle(const QString& path)
{
    return {openslide_open(QFile::encodeName(path).constData()), openslide_close};
}

bool works(const Handle& handle)
{
    return handle && openslide_get_error(handle.get()) == nullptr;
}

void check(const Handle& handle, const QString& path)
{
    if (!works(handle)) {
        throw InputError(
            path, Tr::tr("The scan cannot be read (%1). Copy it again, with any folder of the same name.")
                      .arg(handle ? QString::fromUtf8(openslide_get_error(handle.get())) : Tr::tr("unknown format")));
    }
}

double property(const Handle& handle, const QByteArray& name)
{
    return QByteArray(openslide_get_property_value(handle.get(), name.constData())).toDouble();
}

/// OpenSlide's pixels are premultiplied ARGB, and clear where nothing was scanned.
cv::Mat3b onWhite(const std::vector<std::uint32_t>& argb, cv::Size size)
{
    cv::Mat3b pixels(size);
    std::ranges::transform(argb, pixels[0], [](std::uint32_t pixel) {
        const auto channel = [&](unsigned shift) {
            return cv::saturate_cast<uchar>(((pixel >> shift) & 0xffU) + 255 - (pixel >> 24U));
        };
        return cv::Vec3b(channel(16), channel(8), channel(0));
    });
    return pixels;
}

/// One fault spoils a handle for good, so each read has one to itself, and a spoiled one is replaced.
class Handles {
public:
    Handles(const QString& path, Handle first, cv::Point origin)
        : m_path(QFileInfo(path).absoluteFilePath()), m_origin(origin)
    {
        m_idle.push_back(std::move(first));
    }

    cv::Mat3b read(int level, const cv::Rect& area)
    {
        m_free.acquire();
        const QSemaphoreReleaser releaser(m_free);
        Handle handle = take();
        if (!works(handle))
            return {};
        const double shrink = openslide_get_level_downsample(handle.get(), level);
        std::vector<std::uint32_t> argb(area.area());
        openslide_read_region(handle.get(), argb.data(), m_origin.x + std::llround(area.x * shrink),
                              m_origin.y + std::llround(area.y * shrink), level, area.width, area.height);
        if (!works(handle))
            return {};
        cv::Mat3b pixels = onWhite(argb, area.size());
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(handle));
        return pixels;
    }

private:
    Handle take()
    {
        if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
            Handle handle = std::move(m_idle.back());
            m_idle.pop_back();
            return handle;
        }
        return openHandle(m_path);
    }

    QString m_path;
    cv::Point m_origin;
    QSemaphore m_free{mostHandles};
    std::mutex m_mutex;
    std::vector<Handle> m_idle;
};

/// The scanned part of the glass. As in QuPath, whose regions count from its corner, it applies if both sides differ.
std::optional<cv::Rect> boundsOf(const Handle& handle)
{
    std::int64_t width = 0;
    std::int64_t height = 0;
    openslide_get_level0_dimensions(handle.get(), &width, &height);
    const auto stated = [&handle](const char* name) { return cv::saturate_cast<int>(property(handle, name)); };
    const cv::Rect bounds(stated(OPENSLIDE_PROPERTY_NAME_BOUNDS_X), stated(OPENSLIDE_PROPERTY_NAME_BOUNDS_Y),
                          stated(OPENSLIDE_PROPERTY_NAME_BOUNDS_WIDTH), stated(OPENSLIDE_PROPERTY_NAME_BOUNDS_HEIGHT));
    return !bounds.empty() && bounds.width != width && bounds.height != height ? std::optional(bounds) : std::nullopt;
}

} // namespace

bool isVendorScan(const QString& path)
{
    const QByteArray vendor = openslide_detect_vendor(QFile::encodeName(path).constData());
    return !vendor.isEmpty() && vendor != "aperio" && vendor != "generic-tiff";
}

Scan readVendorScan(const QString& path, bool cropped)
{
    Handle handle = openHandle(path);
    check(handle, path);
    Scan scan{.levels = {}, .umPerPx = asCalibration(property(handle, OPENSLIDE_PROPERTY_NAME_MPP_X))};
    const std::optional<cv::Rect> bounds = cropped ? boundsOf(handle) : std::nullopt;
    for (int level = 0; level < openslide_get_level_count(handle.get()); ++level) {
        std::int64_t width = 0;
        std::int64_t height = 0;
        openslide_get_level_dimensions(handle.get(), level, &width, &height);
        if (const double shrink = openslide_get_level_downsample(handle.get(), level); bounds) {
            width = std::max(1LL, std::llround(bounds->width / shrink));
            height = std::max(1LL, std::llround(bounds->height / shrink));
        }
        if (std::min(width, height) < 1 || std::max(width, height) > longestScanSidePx)
            throw InputError(path, Tr::tr("The scan is empty or over a million pixels long. Export a part of it."));
        const auto tileSide = [&](const char* side) {
            const double stated = property(handle, "openslide.level[" + QByteArray::number(level) + "].tile-" + side);
            return stated >= 128 && stated <= 2048 ? static_cast<int>(stated) : defaultTileSide;
        };
        scan.levels.push_back(
            {{static_cast<int>(width), static_cast<int>(height)}, {tileSide("width"), tileSide("height")}, {}});
    }
    const auto handles = std::make_shared<Handles>(path, std::move(handle), bounds.value_or(cv::Rect()).tl());
    for (int level = 0; level < std::ssize(scan.levels); ++level)
        scan.levels[level].readTile = [handles, level](const cv::Rect& area) { return handles->read(level, area); };
    return scan;
}

std::optional<Image> readVendorLabel(const QString& path)
{
    const Handle handle = openHandle(path);
    check(handle, path);
    std::int64_t width = 0;
    std::int64_t height = 0;
    openslide_get_associated_image_dimensions(handle.get(), "label", &width, &height);
    if (std::min(width, height) < 1 || std::max(width, height) > longestLabelSidePx)
        return std::nullopt;
    std::vector<std::uint32_t> argb(width * height);
    openslide_read_associated_image(handle.get(), "label", argb.data());
    check(handle, path);
    return imageOf(onWhite(argb, {static_cast<int>(width), static_cast<int>(height)}));
}

} // namespace tissuary
