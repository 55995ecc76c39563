#pragma once

#include "core/slides/Adjustment.h"
#include "widgets/theme/Palettes.h"

namespace tissuary {

/// How numbers become colours.
struct ScaleStyle {
    ColourMap map = ColourMap::Automatic;
    double clipPercent = 1; ///< Of the values that are not zero, the share that may lie beyond the scale.
    std::optional<std::pair<double, double>> limits; ///< Typed ones, which win over clipping.
    bool locked = false;                             ///< The limits stay when the colouring changes.

    bool operator==(const ScaleStyle&) const = default;
};

/// How every view draws what it shows.
struct Appearance {
    bool spotsVisible = true;
    bool filled = true;
    bool outlined = false;
    bool territories = false; ///< Categories as outlined areas, in place of spots.
    bool trueSize = false;    ///< Otherwise spots too small to show their colour grow until they touch.
    bool landmarks = true;
    bool regionsVisible = true;
    bool regionsFilled = false;
    bool regionNames = true;
    bool nucleiVisible = true;
    bool transcriptsVisible = true;
    bool overview = true;
    bool linkedSections = false; ///< Views of tissue pan, zoom and turn together.
    bool highOnTop = true;       ///< Otherwise points are drawn in a shuffled order, the same each time.
    double spotOpacity = 0.8;
    double imageOpacity = 1;
    double pointSize = 1; ///< A factor on the size of points in maps and plots.
    ScaleStyle scale{};
    ImageAdjustment image{};

    bool operator==(const Appearance&) const = default;
};

} // namespace tissuary
