#pragma once

#include "core/data/Progress.h"
#include "core/data/Section.h"

namespace tissuary {

/// Larger images are reduced on reading, so that graphics cards can show them.
constexpr int longestImageSidePx = 8192;

struct LoadedImage {
    std::shared_ptr<const Image> image;
    int reduction = 1;               ///< Pixels of the file for each pixel of `image`.
    std::optional<double> umPerPx{}; ///< Of the file.
};

/// Reads PNG, JPEG, TIFF or a vendor's scan, gzipped or not, with the pixels as stored: an EXIF rotation is ignored.
LoadedImage readImage(const QString& path, Progress& progress);

QByteArray encodePng(const Image& image);

} // namespace tissuary
