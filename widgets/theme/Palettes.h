#pragma once

#include <QRgb>
#include <cstdint>

namespace tissuary {

/// Hubs, clusters and labels. The first colours are Okabe and Ito's, which colour-blind readers can tell apart.
QRgb groupColour(int index);
/// Cell states and other parts of a whole: Paul Tol's colours, so that a state is not mistaken for a hub.
QRgb partColour(int index);

/// Samples, patients and conditions, which are shown beside groups.
QRgb sampleColour(int index);
/// Paths, which are drawn over groups.
QRgb pathColour(int index);

enum class ColourMap : std::uint8_t { Automatic, Viridis, Magma, Cividis, Blues, BlueRed };

/// The colour at `position` from 0 to 1.
QRgb mapColour(ColourMap map, double position);

constexpr QRgb zeroColour = 0xffd5d8dc;
constexpr QRgb missingColour = 0xff8a8580;
/// A group that stands for what could not be named.
constexpr QRgb unknownColour = 0xffb4b8bd;
/// Spots when nothing colours them.
constexpr QRgb plainColour = 0xff1f6fb8;

/// `from` moved toward `to` by `share`, from 0 to 1.
QRgb mixed(QRgb from, QRgb to, double share);

} // namespace tissuary
