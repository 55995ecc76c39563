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
