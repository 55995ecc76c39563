#include "core/numerics/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace tissuary {

float Random::normal()
{
    const float radius = std::sqrt(-2 * std::log(static_cast<float>(1 - uniform())));
    return radius * std::cos(static_cast<float>(2 * std::numbers::pi * uniform()));
}

int Random::poisson(float mean)
{
    if (mean > 40)
        return std::max(0, static_cast<int>(std::lround(mean + (std::sqrt(mean) * normal()))));
    const double drawn = uniform();
    if (drawn < 1 - mean) // Most counts are zero, and this bound tells so without the exponential.
        return 0;
    double chance = std::exp(-mean);
    int count = 0;
    double left = drawn - chance;
    while (left > 0 && count < 200) {
        chance *= mean / static_cast<double>(++count);
        left -= chance;
    }
    return count;
}

void Random::shuffle(std::vector<int>& values)
{
    for (int left = static_cast<int>(values.size()); left > 1; --left)
        std::swap(values[left - 1], values[below(left)]);
}

std::vector<int> Random::sample(std::vector<int> values, int limit)
{
    if (std::cmp_greater(values.size(), limit)) {
        shuffle(values);
        values.resize(limit);
    }
    std::ranges::sort(values);
    return values;
}

} // namespace tissuary
