#pragma once

#include "core/data/Slide.h"

namespace tissuary {

/// How a picture is shown. It applies to all of it alike.
struct ImageAdjustment {
    enum class Channel : std::uint8_t { All, Haematoxylin, Eosin };

    double brightness = 0; ///< From -1 to 1.
    double contrast = 0;   ///< From -1 to 1.
    Channel channel = Channel::All;

    bool operator==(const ImageAdjustment&) const = default;
};

/// `slide` itself if the adjustment changes nothing. Quick: the work is done as pieces are read.
std::shared_ptr<const Slide> adjusted(std::shared_ptr<const Slide> slide, const ImageAdjustment& adjustment);

} // namespace tissuary
