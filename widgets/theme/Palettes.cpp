#include "widgets/theme/Palettes.h"

#include <QColor>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

constexpr QRgb opaque = 0xff000000;

/// Past the end of a list, steps of the golden angle keep neighbouring hues apart.
QRgb listed(std::span<const QRgb> colours, int index)
{
    if (index < std::ssize(colours))
        return opaque | colours[index];
    const auto hue = static_cast<float>(std::fmod(index * 0.618034, 1.0));
    return QColor::fromHslF(hue, 0.6F, index % 2 == 0 ? 0.38F : 0.64F).rgb();
}

QRgb along(std::span<const QRgb> stops, double position)
{
    const double at = std::clamp(position, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(at), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], at - static_cast<double>(below));
}

} // namespace

QRgb groupColour(int index)
{
    static constexpr std::array<QRgb, 12> colours{0x0072b2, 0xe69f00, 0x009e73, 0xf0e442, 0x56b4e9, 0xd55e00,
                                                  0x5b4fb5, 0xcc79a7, 0x9bd770, 0x7a4a21, 0x8ee8de, 0x606a73};
    return listed(colours, index);
}

QRgb partColour(int index)
{
    static constexpr std::array<QRgb, 14> colours{0xcc6677, 0x44aa99, 0xddcc77, 0x5546b8, 0x88ccee, 0x117733, 0x882255,
                                                  0xee8866, 0x999933, 0xaa4499, 0x6699cc, 0xffaabb, 0x664422, 0xbbcc33};
    return listed(colours, index);
}

QRgb mapColour(ColourMap map, double position)
{
    static constexpr std::array<QRgb, 11> viridis{0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c,
                                                  0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xfde725};
    static constexpr std::array<QRgb, 11> magma{0x000004, 0x140e36, 0x3b0f70, 0x641a80, 0x8c2981, 0xb73779,
                                                0xde4968, 0xf7705c, 0xfe9f6d, 0xfecf92, 0xfcfdbf};
    static constexpr std::array<QRgb, 6> cividis{0x00224e, 0x35456c, 0x666970, 0x948e77, 0xc8b866, 0xfee838};
    static constexpr std::array<QRgb, 5> blues{0xdeebf7, 0x9ecae1, 0x4292c6, 0x1361a9, 0x08306b};
    static constexpr std::array<QRgb, 7> blueRed{0x2166ac, 0x67a9cf, 0xd1e5f0, 0xf2f2f2, 0xfddbc7, 0xef8a62, 0xb2182b};
    switch (map) {
    case ColourMap::Magma:
        return along(magma, position);
    case ColourMap::Cividis:
        return along(cividis, position);
    case ColourMap::Blues:
        return along(blues, position);
    case ColourMap::BlueRed:
        return along(blueRed, position);
    default:
        return along(viridis, position);
    }
}

QRgb mixed(QRgb from, QRgb to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + ((b - a) * share)); };
    return qRgb(channel(qRed(from), qRed(to)), channel(qGreen(from), qGreen(to)), channel(qBlue(from), qBlue(to)));
}

} // namespace tissuary
