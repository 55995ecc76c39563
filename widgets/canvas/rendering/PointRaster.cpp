#include "widgets/canvas/rendering/PointRaster.h"
#include "core/numerics/Workers.h"

#include <QThread>
#include <algorithm>
#include <array>
#include <cmath>

namespace tissuary {
namespace {

/// Centres are placed to a quarter of a pixel.
constexpr int phases = 4;

/// A disc's effect on one pixel.
struct Touch {
    QPoint offset;
    std::uint32_t cover = 0; ///< From 0 to 256.
    std::uint32_t light = 0; ///< Less than 256 on the darker line around a fill.
    bool white = false;      ///< It lines a ring.
};

using Stamp = std::vector<Touch>;

Stamp makeStamp(const PointLayer& layer, double radius, double linePx, int side, const QPointF& centre)
{
    Stamp stamp;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QPointF offset = QPointF(x + 0.5, y + 0.5) - centre;
            const double reach = layer.squares ? std::max(std::abs(offset.x()), std::abs(offset.y())) - 0.3
                                               : std::sqrt(QPointF::dotProduct(offset, offset));
            const double onLine = layer.outlined ? std::clamp(reach - radius + linePx + 0.5, 0.0, 1.0) : 0;
            const bool lined = layer.isLined(radius * outlineWidthPx / linePx);
            const double onRing = lined ? std::clamp(reach - radius + (2 * linePx) + 0.5, 0.0, 1.0) : onLine;
            const double cover = std::clamp(radius - reach + 0.5, 0.0, 1.0) * (layer.filled ? 1 : onRing);
            const Touch touch{{x, y},
                              static_cast<std::uint32_t>(qRound(256 * cover * layer.opacity)),
                              static_cast<std::uint32_t>(qRound(256 * (layer.filled ? 1 - (onLine / 2) : 1))),
                              lined && onLine < 0.5};
            if (touch.cover > 0)
                stamp.push_back(touch);
        }
    }
    return stamp;
}

/// Each channel times `share`, which is from 0 to 256.
QRgb scaled(QRgb colour, std::uint32_t share)
{
    return ((((colour & 0x00ff00ffU) * share) >> 8) & 0x00ff00ffU) |
           ((((colour >> 8) & 0x00ff00ffU) * share) & 0xff00ff00U);
}

/// Draws only on the pixels of `band`, which spans the width of the image.
void stampBand(QRgb* pixels, const QRect& band, double density, const PointLayer& layer, const Viewport& viewport)
{
    const double radius = layer.diameter * viewport.pxPerUnit * density / 2;
    const int half = static_cast<int>(std::ceil(radius + 0.5));
    const int side = (2 * half) + 1;
    std::array<Stamp, std::size_t{phases} * phases> stamps;
    for (int phase = 0; phase < std::ssize(stamps); ++phase) {
        const QPoint step(phase % phases, phase / phases);
        stamps[phase] = makeStamp(layer, radius, outlineWidthPx * density, side,
                                  QPointF(half, half) + ((step + QPointF(0.5, 0.5)) / phases));
    }

    const QTransform toImage =
        viewport.sceneToPx() * QTransform::fromScale(density, density) * QTransform::fromTranslate(side, side);
    const QPointF origin(toImage.dx(), toImage.dy());
    const QPointF alongX(toImage.m11(), toImage.m12());
    const QPointF alongY(toImage.m21(), toImage.m22());
    const int width = band.width();
    for (std::size_t i = 0; i < layer.cloud->positions.size(); ++i) {
        // Shifted by `side`, so that all that can touch the image is positive.
        const QPointF& position = layer.cloud->positions[i];
        const QPointF centre = origin + (position.x() * alongX) + (position.y() * alongY);
        if (!(centre.x() >= 0 && centre.y() >= band.top() && centre.x() < width + (2 * side) &&
              centre.y() <= band.bottom() + (2 * side)))
            continue;
        const QPoint fine(static_cast<int>(centre.x() * phases), static_cast<int>(centre.y() * phases));
        const Stamp& stamp = stamps[((fine.y() % phases) * phases) + (fine.x() % phases)];
        const int left = (fine.x() / phases) - side - half;
        const int top = (fine.y() / phases) - side - half;
        const QRgb colour = layer.cloud->colours[i];
        const std::uint32_t alpha = qAlpha(colour) + (qAlpha(colour) >> 7);
        const bool inside = left >= 0 && top >= band.top() && left + side <= width && top + side <= band.bottom() + 1;
        for (const Touch& touch : stamp) {
            const QPoint at = QPoint(left, top) + touch.offset;
            if (!inside && !band.contains(at))
                continue;
            QRgb& pixel = pixels[(std::ptrdiff_t{at.y()} * width) + at.x()];
            const std::uint32_t share = (touch.cover * alpha) >> 8;
            const QRgb shaded = touch.light == 256 ? colour : scaled(colour, touch.light);
            pixel = scaled(shaded | (touch.white ? 0xffffffffU : 0xff000000U), share) + scaled(pixel, 256 - share);
        }
    }
}

} // namespace

bool suitsStamping(const PointLayer& layer, const Viewport& viewport, double density)
{
    return layer.cloud->positions.size() > 4000 && layer.diameter * viewport.pxPerUnit * density <= 64;
}

void stampPoints(QImage& image, const PointLayer& layer, const Viewport& viewport)
{
    const int bands = layer.cloud->positions.size() < 100000 ? 1 : std::min(QThread::idealThreadCount(), 4);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    Workers(bands).forBlocks(image.height(), (image.height() / bands) + 1, [&](int top, int end) {
        stampBand(pixels, {0, top, image.width(), end - top}, image.devicePixelRatio(), layer, viewport);
    });
}

} // namespace tissuary
