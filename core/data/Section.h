#pragma once

#include <QPointF>
#include <QString>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace tissuary {

/// Rows from the top, three bytes (red, green, blue) a pixel, no padding.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;
};

/// One sample's piece of tissue. Full-resolution pixels have their origin at the top left, with y downward.
struct Section {
    QString name;
    std::vector<int> observations;  ///< The data set's rows that have a position here, ascending.
    std::vector<QPointF> fullResPx; ///< The centre of each of those.
    double pitchFullResPx = 0;      ///< The median distance from a spot to its nearest neighbour.
    double spotDiameterFullResPx = 0;
    std::optional<double> umPerFullResPx; ///< Unset without a calibration.
    std::shared_ptr<const Image> image;   ///< Null without one.
    double imageScale = 1;                ///< Image pixels per full-resolution pixel.
    QString originalImagePath;            ///< The file of which `image` is a reduced copy. Empty if it is not reduced.
    double originalImageScale = 1;        ///< That file's pixels per full-resolution pixel.
};

} // namespace tissuary
