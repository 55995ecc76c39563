#include "core/expression/Depth.h"

#include "core/numerics/Statistics.h"
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// By their ranks, at two standard errors.
bool differ(const std::vector<double>& first, const std::vector<double>& second)
{
    const auto m = static_cast<double>(first.size());
    const auto n = static_cast<double>(second.size());
    return std::abs(areaUnderRoc(first, second) - 0.5) > 2 * std::sqrt((m + n + 1) / (12 * m * n));
}

} // namespace

std::vector<float> keptForEqualDepth(const Dataset& dataset, const std::vector<std::vector<int>>& groups)
{
    if (!dataset.hasCounts())
        return {};
    const std::vector<double>& totals = dataset.matrix->totals();
    std::vector<std::vector<double>> depths;
    for (const std::vector<int>& group : groups) {
        std::vector<double>& own = depths.emplace_back(group.size());
        std::ranges::transform(group, own.begin(), [&totals](int row) { return totals[row]; });
        std::ranges::sort(own);
    }
    if (std::ranges::none_of(depths, [&depths](const std::vector<double>& own) { return differ(own, depths.front()); }))
        return {};
    std::vector<float> kept;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<double>& own = depths[group];
        for (const int row : groups[group]) {
            const auto equal = std::ranges::equal_range(own, totals[row]);
            const double fraction = static_cast<double>((equal.begin() - own.begin()) + (equal.end() - own.begin())) /
                                    2 / static_cast<double>(own.size());
            double least = totals[row];
            for (const std::vector<double>& other : depths)
                least = std::min(least, other[static_cast<std::size_t>(fraction * static_cast<double>(other.size()))]);
            kept.push_back(totals[row] > 0 ? static_cast<float>(least / totals[row]) : 1);
        }
    }
    return kept;
}

float thinned(float count, float chance, Random& random)
{
    constexpr float manyMolecules = 100;
    if (chance >= 1)
        return count;
    if (count > manyMolecules && count * chance > 10)
        return std::clamp(std::round((count * chance) + (std::sqrt(count * chance * (1 - chance)) * random.normal())),
                          0.0F, count);
    float kept = 0;
    for (int molecule = 0; static_cast<float>(molecule) < count; ++molecule)
        kept += random.uniform() < chance ? std::min(1.0F, count - static_cast<float>(molecule)) : 0;
    return kept;
}

} // namespace tissuary
