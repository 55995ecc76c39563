#include "core/slides/Mixer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

constexpr std::array<std::uint32_t, 3> primaries{0xff0000, 0x00ff00, 0x0000ff};
/// The first channel is commonly a nuclear stain.
constexpr std::array<std::uint32_t, mostChannelsShown> dyes{0x0060ff, 0x00ff00, 0xff0000, 0xff00ff, 0x00ffff, 0xffff00};

/// Empty if any page's tile is damaged.
std::vector<cv::Mat> readPlanes(const Pages& pages, const cv::Rect& area)
{
    std::vector<cv::Mat> planes;
    for (const TiffPage::Ptr& page : pages) {
        const cv::Mat samples = page->readTile(area);
        if (samples.empty())
            return {};
        for (int c = 0; c < samples.channels() && planes.size() < mostChannelsShown; ++c)
            cv::extractChannel(samples, planes.emplace_back(), c);
    }
    return planes;
}

/// Tiles spread evenly over the page.
std::vector<cv::Rect> sampleTiles(const TiffPage::Tags& tags)
{
    const cv::Rect page(0, 0, static_cast<int>(tags.width), static_cast<int>(tags.height));
    const cv::Size tile = tags.tileSize;
    const int columns = ((page.width - 1) / tile.width) + 1;
    const std::int64_t all = std::int64_t{columns} * (((page.height - 1) / tile.height) + 1);
    const std::int64_t count = std::min<std::int64_t>(all, std::clamp((1 << 22) / tile.area(), 4, 1024));
    std::vector<cv::Rect> areas;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t number = ((2 * i) + 1) * all / (2 * count);
        const double scattered = std::fmod(static_cast<double>(i) * std::numbers::phi, 1) * columns;
        const int column = count == all ? static_cast<int>(number % columns) : static_cast<int>(scattered);
        areas.push_back(cv::Rect({column * tile.width, static_cast<int>(number / columns) * tile.height}, tile) & page);
    }
    return areas;
}

void addSample(const cv::Mat& plane, std::vector<float>& values)
{
    const int step = std::max(7, static_cast<int>(plane.total() >> 18U)) | 1;
    cv::Mat1f row;
    for (int y = 0, x = 0; y < plane.rows; ++y, x -= plane.cols) {
        plane.row(y).convertTo(row, CV_32F);
        for (; x < plane.cols; x += step) {
            if (std::isfinite(row(x)))
                values.push_back(row(x));
        }
    }
}

} // namespace

Mixer::Mixer(const Pages& pages, const std::vector<std::uint32_t>& colours, const Progress& progress)
{
    const TiffPage::Tags& tags = pages.front()->tags();
    const bool isBytes = CV_MAT_DEPTH(tags.type) == CV_8U;
    const int count =
        tags.isColour ? 3 : std::min(mostChannelsShown, CV_MAT_CN(tags.type) * static_cast<int>(pages.size()));
    bool isRgb = count == 3 && (tags.isColour || isBytes);
    for (int c = 0; c < count; ++c) {
        std::uint32_t colour = c < std::ssize(colours) && !tags.isColour ? colours[c] : 0;
        if (colour == 0 && c < std::ssize(pages) && pages[c]->tags().tint != 0xffffff)
            colour = pages[c]->tags().tint;
        if (colour == 0 && count == 1)
            colour = 0xffffff;
        else if (colour == 0)
            colour = isRgb ? primaries.at(c) : dyes.at(c);
        isRgb = isRgb && colour == primaries.at(c);
        m_channels.push_back({cv::Vec3b(colour >> 16U, (colour >> 8U) & 0xffU, colour & 0xffU)});
    }
    m_isPlainRgb = tags.isColour && isBytes && CV_MAT_CN(tags.type) <= 4;
    if (!isBytes || (!isRgb && count > 1))
        measure(pages, isRgb, progress);
}

void Mixer::measure(const Pages& pages, bool isRgb, const Progress& progress)
{
    // Red, green and blue share a range that starts at black, which keeps the hues.
    std::vector<std::vector<float>> values(isRgb ? 1 : m_channels.size());
    for (const cv::Rect& area : sampleTiles(pages.front()->tags())) {
        progress.throwIfCancelled();
        const std::vector<cv::Mat> planes = readPlanes(pages, area);
        for (std::size_t c = 0; c < std::min(planes.size(), m_channels.size()); ++c)
            addSample(planes[c], values[isRgb ? 0 : c]);
    }
    for (std::size_t c = 0; c < m_channels.size(); ++c) {
        std::vector<float>& sample = values[isRgb ? 0 : c];
        if (sample.empty())
            continue;
        const auto ranked = [&](std::size_t rank) {
            std::ranges::nth_element(sample, sample.begin() + static_cast<std::ptrdiff_t>(rank));
            return sample[rank];
        };
        Channel& channel = m_channels[c];
        channel.low = isRgb ? 0 : ranked(sample.size() / 1000);
        channel.high = ranked(sample.size() - 1 - (sample.size() / 1000));
        if (channel.high <= channel.low)
            channel.high = std::max<double>(std::ranges::max(sample), channel.low + 1);
    }
}

cv::Mat3b Mixer::readTile(const Pages& pages, const cv::Rect& area) const
{
    if (m_isPlainRgb) {
        cv::Mat pixels = pages.front()->readTile(area);
        if (pixels.channels() == 4)
            cv::cvtColor(pixels, pixels, cv::COLOR_RGBA2RGB);
        return pixels;
    }
    const std::vector<cv::Mat> planes = readPlanes(pages, area);
    if (planes.empty())
        return {};
    cv::Mat3b pixels = cv::Mat3b::zeros(area.size());
    cv::Mat light;
    cv::Mat tinted;
    for (std::size_t c = 0; c < m_channels.size(); ++c) {
        const Channel& channel = m_channels[c];
        const double gain = 255 / (channel.high - channel.low);
        planes[c].convertTo(light, CV_8U, gain, -gain * channel.low);
        cv::transform(light, tinted, cv::Vec3f(channel.colour) / 255);
        pixels += tinted;
    }
    return pixels;
}

} // namespace tissuary
