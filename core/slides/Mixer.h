#pragma once

#include "core/data/Slide.h"
#include "core/slides/TiffPage.h"

namespace tissuary {

/// The pages that hold the channels of one level. They agree in size, tiles and type.
using Pages = std::vector<TiffPage::Ptr>;

constexpr int mostChannels = 128;

/// Turns channels of any depth into red, green and blue, alike for all tiles and levels.
class Mixer {
public:
    /// `channels` may be fewer than `pages` hold. If none is shown, the first six are. Ranges that are not given come
    /// from a sample of `pages`. Throws Cancelled.
    Mixer(const Pages& pages, std::vector<Channel> channels, const Progress& progress);

    /// Empty for true colour.
    std::vector<Channel> channels() const { return m_isRgb ? std::vector<Channel>() : m_channels; }

    /// Empty if the tile is damaged.
    cv::Mat3b readTile(const Pages& pages, const cv::Rect& area) const;

private:
    /// Those of the channels that are shown. Empty if a tile is damaged.
    std::vector<cv::Mat> readPlanes(const Pages& pages, const cv::Rect& area) const;

    void measure(const Pages& pages, const Progress& progress);

    std::vector<Channel> m_channels;
    std::vector<int> m_shown;
    bool m_isRgb = false;
    bool m_isPlainRgb = false;
};

} // namespace tissuary
