#pragma once

#include "widgets/drawing/Drawing.h"
#include <QString>

namespace tissuary {

class Progress;

/// A drawing that changes, cut loose from its view.
struct Animation {
    static constexpr int framesPerSecond = 30;

    int frameCount = 0;
    std::function<Drawing(int)> frame; ///< All are of one size.
};

/// Writes an MP4 or WebM film through the ffmpeg program, by the path's suffix. Otherwise it writes numbered PNG files
/// into a new folder, whose path it returns. An earlier file stays whole on failure. Throws InputError or Cancelled.
QString writeAnimation(const Animation& animation, const QString& path, Progress& progress);

} // namespace tissuary
