#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace tissuary {

/// The least and the greatest of the finite values. They always differ.
inline std::pair<double, double> rangeOf(const std::vector<float>& values)
{
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (const float value : values) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    if (low > high)
        return {0, 1};
    return {low, low < high ? high : low + std::max(1.0F, std::abs(low))};
}

/// Which of `count` equal bins between the ends of `range` a value falls in. Those beyond go to the nearest.
inline int binOf(double value, const std::pair<double, double>& range, int count)
{
    return static_cast<int>(std::clamp((value - range.first) / (range.second - range.first) * count, 0.0, count - 1.0));
}

} // namespace tissuary
