#include "core/histology/Watershed.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tissuary::histology {
namespace {

/// The pixels of the mask, by heights that are rounded to `step`.
std::vector<int> highestFirst(const cv::Mat1f& heights, const cv::Mat1b& mask, float step)
{
    constexpr int levels = 4096;
    std::vector<std::pair<int, int>> pixels;
    std::vector<int> next(levels + 1);
    for (int pixel = 0; pixel < static_cast<int>(mask.total()); ++pixel) {
        if (mask.data[pixel] != 0) {
            pixels.emplace_back(pixel,
                                levels - 1 - std::clamp(static_cast<int>(heights[0][pixel] / step), 0, levels - 1));
            ++next[pixels.back().second + 1];
        }
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<int> order(pixels.size());
    for (const auto& [pixel, level] : pixels)
        order[next[level]++] = pixel;
    return order;
}

} // namespace

int watershed(const cv::Mat1f& heights, const cv::Mat1b& mask, float leastRise, cv::Mat1i& labels)
{
    labels.create(mask.size());
    labels.setTo(0);
    int* const label = labels[0];
    const float* const height = heights[0];
    const std::vector<int> order = highestFirst(heights, mask, leastRise / 16);
    const int width = mask.cols;
    const std::array steps{-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
    // Higher peaks have lower labels.
    std::vector<int> joined{0};
    std::vector<float> peaks{0};
    const auto top = [&joined](int peak) {
        while (joined[peak] != peak)
            peak = joined[peak] = joined[joined[peak]];
        return peak;
    };
    for (const int pixel : order) {
        int own = 0;
        for (const int step : steps) {
            const int other = label[pixel + step] == 0 ? 0 : top(label[pixel + step]);
            if (own == 0) {
                own = other;
            } else if (other != 0 && other != own && peaks[std::max(own, other)] - height[pixel] < leastRise) {
                joined[std::max(own, other)] = std::min(own, other);
                own = std::min(own, other);
            }
        }
        if (own == 0) {
            joined.push_back(own = static_cast<int>(joined.size()));
            peaks.push_back(height[pixel]);
        }
        label[pixel] = own;
    }
    for (const int pixel : order)
        label[pixel] = top(label[pixel]);
    return static_cast<int>(joined.size());
}

} // namespace tissuary::histology
