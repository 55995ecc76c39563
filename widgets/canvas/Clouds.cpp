#include "widgets/canvas/Clouds.h"

#include "widgets/theme/Palettes.h"
#include <array>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

constexpr int valueLevels = 64;

/// How far a value lies from zero, as a share of the scale's reach.
double heightOf(const Colours& colours, int observation)
{
    const ColourScale& scale = *colours.legend.scale;
    return std::min(1.0, std::abs(colours.values[observation]) / std::max(std::abs(scale.low), std::abs(scale.high)));
}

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

QRgb overPicture(const Colours& colours, int observation)
{
    const QRgb colour = colours.rgb[observation];
    if (!colours.legend.scale || std::isnan(colours.values[observation]))
        return colour;
    const double height = heightOf(colours, observation);
    // The upper half of the scale has its full colour.
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour),
                 height == 0 ? 0 : qRound(255 * std::min(1.0, 0.1 + (1.8 * height))));
}

PointCloud cloudOf(const std::vector<int>& observations, const std::vector<QPointF>& positions,
                   const std::vector<float>& nearness, const DataEntry& entry, const Colours& colours, bool highOnTop,
                   const QColor& background, bool onPicture)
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
        return 2 + static_cast<int>(std::ceil(heightOf(colours, observation) * valueLevels));
    };
    // Light grey would outshine the colours on a dark ground.
    const bool dark = background.lightness() < 128;
    const QRgb ground = background.rgb();
    std::vector<std::pair<QRgb, int>> looks(count);
    std::array<std::size_t, valueLevels + 4> next{};
    for (std::size_t spot = 0; spot < count; ++spot) {
        const int level = levelOf(spot);
        const QRgb given = onPicture ? overPicture(colours, observations[spot]) : colours.rgb[observations[spot]];
        const QRgb plain = dark && given == zeroColour ? 0xff4a515a : given;
        const QRgb colour = nearness.empty() ? plain : mixed(plain, ground, 0.5 * (1 - nearness[spot]));
        looks[spot] = {level == 0 ? faded(colour, background) : colour, level};
        ++next[level + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());

    PointCloud cloud{std::vector<QPointF>(count), std::vector<QRgb>(count)};
    const std::size_t stride = strideFor(count);
    const auto after = [count, stride](std::size_t spot) {
        return spot + stride - (spot + stride >= count ? count : 0);
    };
    // Each step misses the processor's cache, so its values are asked for some steps ahead.
    for (std::size_t visited = 0, spot = 0, ahead = 24 * stride % count; visited < count; ++visited) {

#ifdef __GNUC__
        __builtin_prefetch(&looks[ahead]);
        __builtin_prefetch(&positions[ahead]);
#endif

        const std::size_t at = next[looks[spot].second]++;
        cloud.positions[at] = positions[spot];
        cloud.colours[at] = looks[spot].first;
        spot = after(spot);
        ahead = after(ahead);
    }
    return cloud;
}

} // namespace tissuary
