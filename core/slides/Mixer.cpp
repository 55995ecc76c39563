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
constexpr std::array<std::uint32_t, 6> dyes{0x0060ff, 0x00ff00, 0xff0000, 0xff00ff, 0x00ffff, 0xffff00};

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

Mixer::Mixer(const Pages& pages, std::vector<Channel> channels, const Progress& progress)
    : m_channels(std::move(channels))
{
    const TiffPage::Tags& tags = pages.front()->tags();
    const bool isBytes = CV_MAT_DEPTH(tags.type) == CV_8U;
    const int count = tags.isColour ? 3 : std::min(mostChannels, CV_MAT_CN(tags.type) * static_cast<int>(pages.size()));
    m_channels.resize(tags.isColour ? 0 : count);
    m_channels.resize(count);
    const bool chosen = std::ranges::any_of(m_channels, &Channel::shown);
    m_isRgb = count == 3 && (tags.isColour || isBytes) && !chosen;
    for (int c = 0; c < count; ++c) {
        Channel& channel = m_channels[c];
        if (channel.colour == 0 && c < std::ssize(pages) && pages[c]->tags().tint != 0xffffff)
            channel.colour = pages[c]->tags().tint;
        if (channel.colour == 0 && count == 1)
            channel.colour = 0xffffff;
        else if (channel.colour == 0)
            channel.colour = m_isRgb ? primaries.at(c) : dyes.at(c % dyes.size());
        m_isRgb = m_isRgb && channel.colour == primaries.at(c);
        channel.shown = chosen ? channel.shown : c < std::ssize(dyes);
        if (channel.shown)
            m_shown.push_back(c);
    }
    m_isPlainRgb = tags.isColour && isBytes && CV_MAT_CN(tags.type) <= 4;
    const auto lacksRange = [this](int c) { return m_channels[c].high <= m_channels[c].low; };
    if ((!isBytes || (!m_isRgb && count > 1)) && std::ranges::any_of(m_shown, lacksRange))
        measure(pages, progress);
    for (const int c : m_shown)
        m_channels[c].high = lacksRange(c) ? m_channels[c].low + 255 : m_channels[c].high;
}

std::vector<cv::Mat> Mixer::readPlanes(const Pages& pages, const cv::Rect& area) const
{
    const int perPage = CV_MAT_CN(pages.front()->tags().type);
    std::vector<cv::Mat> planes;
    cv::Mat samples;
    for (int page = -1; const int c : m_shown) {
        if (std::exchange(page, c / perPage) != c / perPage)
            samples = c / perPage < std::ssize(pages) ? pages[c / perPage]->readTile(area) : cv::Mat();
        if (samples.channels() != perPage || samples.empty())
            return {};
        cv::extractChannel(samples, planes.emplace_back(), c % perPage);
    }
    return planes;
}

void Mixer::measure(const Pages& pages, const Progress& progress)
{
    // Red, green and blue share a range that starts at black, which keeps the hues.
    std::vector<std::vector<float>> values(m_shown.size());
    for (const cv::Rect& area : sampleTiles(pages.front()->tags())) {
        progress.throwIfCancelled();
        const std::vector<cv::Mat> planes = readPlanes(pages, area);
        for (std::size_t c = 0; c < planes.size(); ++c)
            addSample(planes[c], values[m_isRgb ? 0 : c]);
    }
    for (std::size_t c = 0; c < m_shown.size(); ++c) {
        std::vector<float>& sample = values[m_isRgb ? 0 : c];
        Channel& channel = m_channels[m_shown[c]];
        if (sample.empty() || channel.high > channel.low)
            continue;
        const auto ranked = [&](std::size_t rank) {
            std::ranges::nth_element(sample, sample.begin() + static_cast<std::ptrdiff_t>(rank));
            return sample[rank];
        };
        channel.low = m_isRgb ? 0 : ranked(sample.size() / 1000);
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
    for (std::size_t c = 0; c < m_shown.size(); ++c) {
        const Channel& channel = m_channels[m_shown[c]];
        const double gain = 255 / (channel.high - channel.low);
        planes[c].convertTo(light, CV_8U, gain, -gain * channel.low);
        cv::transform(
            light, tinted,
            cv::Vec3f(cv::Vec3b(channel.colour >> 16U, (channel.colour >> 8U) & 0xffU, channel.colour & 0xffU)) / 255);
        pixels += tinted;
    }
    return pixels;
}

} // namespace tissuary
