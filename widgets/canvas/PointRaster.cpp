#include "widgets/canvas/PointRaster.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tissuary {
namespace {

/// Centres are placed to a quarter of a pixel.
constexpr int phases = 4;

/// A disc's effect on a square of pixels, from 0 to 256.
struct Stamp {
    std::vector<std::uint16_t> cover;
    std::vector<std::uint16_t> light; ///< Less than 256 on the darker line around a fill.
};

Stamp makeStamp(const PointLayer& layer, double radius, double linePx, int side, const QPointF& centre)
{
    Stamp stamp;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double reach = std::hypot(x + 0.5 - centre.x(), y + 0.5 - centre.y());
            const double onLine = layer.outlined ? std::clamp(reach - radius + linePx + 0.5, 0.0, 1.0) : 0;
            const double cover = std::clamp(radius - reach + 0.5, 0.0, 1.0) * (layer.filled ? 1 : onLine);
            stamp.cover.push_back(static_cast<std::uint16_t>(qRound(256 * cover * layer.opacity)));
            stamp.light.push_back(static_cast<std::uint16_t>(qRound(256 * (layer.filled ? 1 - (onLine / 2) : 1))));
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

} // namespace

bool suitsStamping(const PointLayer& layer, const Viewport& viewport, double density)
{
    return layer.cloud->positions.size() > 4000 && layer.diameter * viewport.pxPerUnit * density <= 64;
}

void stampPoints(QImage& image, const PointLayer& layer, const Viewport& viewport)
{
    const double density = image.devicePixelRatio();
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
    const int width = image.width();
    const int height = image.height();
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    for (std::size_t i = 0; i < layer.cloud->positions.size(); ++i) {
        // Shifted by `side`, so that all that can touch the image is positive.
        const QPointF centre = toImage.map(layer.cloud->positions[i]);
        if (!(centre.x() >= 0 && centre.y() >= 0 && centre.x() < width + (2 * side) &&
              centre.y() < height + (2 * side)))
            continue;
        const QPoint fine(static_cast<int>(centre.x() * phases), static_cast<int>(centre.y() * phases));
        const Stamp& stamp = stamps[((fine.y() % phases) * phases) + (fine.x() % phases)];
        const int left = (fine.x() / phases) - side - half;
        const int top = (fine.y() / phases) - side - half;
        const QRgb colour = layer.cloud->colours[i];
        const std::uint32_t alpha = qAlpha(colour) + (qAlpha(colour) >> 7);
        for (int y = std::max(0, -top); y < std::min(side, height - top); ++y) {
            QRgb* row = pixels + (std::ptrdiff_t{top + y} * width);
            for (int x = std::max(0, -left); x < std::min(side, width - left); ++x) {
                const std::uint32_t share = (stamp.cover[(y * side) + x] * alpha) >> 8;
                if (share > 0)
                    row[left + x] = scaled(scaled(colour, stamp.light[(y * side) + x]) | 0xff000000U, share) +
                                    scaled(row[left + x], 256 - share);
            }
        }
    }
}

} // namespace tissuary
