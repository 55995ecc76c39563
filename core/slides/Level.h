#pragma once

#include "core/data/Progress.h"
#include "core/data/Section.h"
#include "core/data/Slide.h"
#include "core/slides/ScanFile.h"
#include <opencv2/core.hpp>

namespace tissuary {

/// A scan at one magnification, in tiles of red, green and blue.
struct Level {
    cv::Size size;
    cv::Size tileSize;
    /// The pixels of one tile, given its area within the level. For any thread. Empty if the tile is damaged.
    std::function<cv::Mat3b(const cv::Rect&)> readTile;
};

struct Scan {
    std::vector<Level> levels; ///< The full size first, then ever smaller.
    std::optional<double> umPerPx{};
    bool isDamaged = false; ///< Whether damage is already drawn into a level.
    std::vector<Channel> channels{};
};

/// Copies a picture into tiles in a temporary file. `rowsFrom` is asked from the top down, and gives any number of
/// whole rows. Throws InputError or Cancelled.
Level storedLevel(const QString& scanPath, cv::Size size, const std::function<cv::Mat3b(int top)>& rowsFrom,
                  Progress& progress);

/// A scan with no tiles of its own, through `storedLevel`. No rows mean damage, and are drawn as `rowsAtOnce` rows of
/// that. A scan that starts with nothing but damage is refused.
Scan storedScan(const ScanFile& file, cv::Size size, int rowsAtOnce,
                const std::function<cv::Mat3b(int top, int rows)>& read, Progress& progress);

/// What stands in for an area that cannot be read: yellow and black stripes.
cv::Mat3b hatch(const cv::Rect& area);

/// Shares the pixels of `image`.
cv::Mat3b pixelsOf(Image& image);
Image imageOf(const cv::Mat3b& pixels);

} // namespace tissuary
