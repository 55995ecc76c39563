#include "widgets/canvas/Clouds.h"

#include "widgets/theme/Palettes.h"
#include <array>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

constexpr int valueLevels = 64;

/// A step that visits all of `count` places, far apart, before it comes back.
std::size_t strideFor(std::size_t count)
{
    auto stride = static_cast<std::size_t>(0.618034 * static_cast<double>(count)) + 1;
    while (std::gcd(stride, count) > 1)
        ++stride;
    return stride;
}

} // namespace

QRgb faded(QRgb colour, const QColor& background)
{
    // A pale veil, because thin colour on a dark stain turns muddy.
    const QRgb pale = mixed(colour, background.rgb(), 0.7);
    return qRgba(qRed(pale), qGreen(pale), qBlue(pale), 170);
}

PointCloud cloudOf(const std::vector<int>& observations, const std::vector<QPointF>& positions,
                   const std::vector<float>& nearness, const DataEntry& entry, const Colours& colours, bool highOnTop,
                   const QColor& background)
{
    const std::size_t count = observations.size();
    if (count == 0)
        return {};
    const auto levelOf = [&](std::size_t spot) {
        const int observation = observations[spot];
        if (!entry.isLit(observation))
            return 0;
        if (!nearness.empty())
            return 2 + static_cast<int>(nearness[spot] * valueLevels);
        if (colours.rgb[observation] == missingColour)
            return 1;
        if (!highOnTop || !colours.legend.scale)
            return 2;
        const ColourScale& scale = *colours.legend.scale;
        const double height =
            std::abs(colours.values[observation]) / std::max(std::abs(scale.low), std::abs(scale.high));
        return 2 + static_cast<int>(std::ceil(std::min(1.0, height) * valueLevels));
    };
    std::vector<std::uint8_t> levels(count);
    std::array<std::size_t, valueLevels + 4> next{};
    for (std::size_t spot = 0; spot < count; ++spot) {
        levels[spot] = static_cast<std::uint8_t>(levelOf(spot));
        ++next[levels[spot] + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());

    // Light grey would outshine the colours on a dark ground.
    const bool dark = background.lightness() < 128;
    PointCloud cloud{std::vector<QPointF>(count), std::vector<QRgb>(count)};
    const std::size_t stride = strideFor(count);
    for (std::size_t visited = 0, spot = 0; visited < count;
         ++visited, spot += stride - (spot + stride >= count ? count : 0)) {
        const QRgb given = colours.rgb[observations[spot]];
        const QRgb plain = dark && given == zeroColour ? 0xff4a515a : given;
        const QRgb colour = nearness.empty() ? plain : mixed(plain, background.rgb(), 0.5 * (1 - nearness[spot]));
        const std::size_t at = next[levels[spot]]++;
        cloud.positions[at] = positions[spot];
        cloud.colours[at] = levels[spot] == 0 ? faded(colour, background) : colour;
    }
    return cloud;
}

} // namespace tissuary
