#pragma once

#include "core/slides/TiffPage.h"

namespace tissuary {

/// The pages that hold the channels of one level. They agree in size, tiles and type.
using Pages = std::vector<TiffPage::Ptr>;

constexpr int mostChannelsShown = 6;

/// Turns channels of any depth into red, green and blue, alike for all tiles and levels.
class Mixer {
public:
    /// Takes the range of each channel from a sample of `pages`. `colours` are 0xRRGGBB, or 0 for a default, and may
    /// be fewer than the channels. Throws Cancelled.
    Mixer(const Pages& pages, const std::vector<std::uint32_t>& colours, const Progress& progress);

    /// Empty if the tile is damaged.
    cv::Mat3b readTile(const Pages& pages, const cv::Rect& area) const;

private:
    struct Channel {
        cv::Vec3b colour;
        double low = 0;
        double high = 255;
    };

    void measure(const Pages& pages, bool isRgb, const Progress& progress);

    std::vector<Channel> m_channels;
    bool m_isPlainRgb = false;
};

} // namespace tissuary
