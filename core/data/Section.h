#pragma once
#include "core/data/tissue/Affine.h"

#include <QPointF>
#include <QString>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace tissuary {

class Outlines;
class Slide;

/// By gene, the x and y of each of its transcripts.
using Molecules = std::map<QString, std::vector<float>>;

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
    /// A scan of the section, of which any `image` is a reduced copy. It may be empty.
    QString originalImagePath;
    Affine originalImageToFullRes;
    std::shared_ptr<const Slide> scan; ///< The scan, if it is open already. It is not saved.

    bool squares = false; ///< The spots are bins, which tile the tissue.
    std::shared_ptr<const Outlines>
        outlines;                           ///< Null, or a shape for each of `observations`, in full-resolution pixels.
    std::shared_ptr<const Outlines> nuclei; ///< Likewise.
    QString transcriptsPath; ///< A table of single molecules, which is read when they are wanted. It may be empty.
    Affine transcriptsToFullRes;
    std::shared_ptr<const Molecules> transcripts; ///< Those of a file that does not stay, as in an archive.
};

} // namespace tissuary
