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
    static constexpr std::array<QRgb, 36> colours{
        0x0072b2, 0xe69f00, 0x009e73, 0xf0e442, 0x56b4e9, 0xd55e00, 0x5b4fb5, 0xcc79a7, 0x9bd770,
        0x7a4a21, 0x8ee8de, 0x606a73, 0xa50069, 0x006900, 0x8778ff, 0xff96ff, 0x004b5a, 0x690087,
        0xb44bc3, 0x787800, 0xffa5a5, 0x69b400, 0xb40f00, 0x1e2da5, 0xd23c69, 0x87b496, 0x692d4b,
        0xb4a5ff, 0xff6969, 0x2d96b4, 0xa5963c, 0xffc378, 0xd278f0, 0x965a87, 0x0096ff, 0x3c4b0f};
    return listed(colours, index);
}

QRgb partColour(int index)
{
    static constexpr std::array<QRgb, 32> colours{
        0xcc6677, 0x44aa99, 0xddcc77, 0x5546b8, 0x88ccee, 0x117733, 0x882255, 0xee8866, 0x999933, 0xaa4499, 0x6699cc,
        0xffaabb, 0x664422, 0xbbcc33, 0xc378ff, 0x00f0b4, 0x004b69, 0x007896, 0xc31e0f, 0x96692d, 0x1e78f0, 0x00c35a,
        0x690087, 0xff69b4, 0xff96ff, 0x8769d2, 0x785a78, 0xc396c3, 0x3c9600, 0x1e2da5, 0xd26900, 0x96c396};
    return listed(colours, index);
}

QRgb sampleColour(int index)
{
    static constexpr std::array<QRgb, 16> colours{0x8778e1, 0x87a500, 0xb43c4b, 0x005a5a, 0xffa596, 0x871e69,
                                                  0x0fc378, 0xc39678, 0xffa5ff, 0x960f0f, 0xa54ba5, 0x2d96b4,
                                                  0x006900, 0xb4a5ff, 0x787800, 0x87b496};
    return listed(colours, index);
}

QRgb pathColour(int index)
{
    static constexpr std::array<QRgb, 8> colours{0xe10069, 0x0000f0, 0x877800, 0xe10ff0,
                                                 0x0f4b78, 0xb4000f, 0x9600ff, 0xa53cb4};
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
