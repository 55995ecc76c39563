#include "core/expression/RankSum.h"

#include "core/data/Description.h"
#include "core/expression/Depth.h"
#include "core/expression/GeneGatherer.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <cmath>
#include <hwy/contrib/sort/vqsort.h>
#include <numeric>
#include <span>
#include <utility>

namespace tissuary {
namespace {

/// One gene's values on one side.
struct Values {
    std::span<const float> stored; ///< Those that are not zero.
    double count;                  ///< With the zeros.

    double zeros() const { return count - static_cast<double>(stored.size()); }
    double positives() const { return static_cast<double>(stored.end() - std::ranges::upper_bound(stored, 0.0F)); }
};

double log2FoldChange(const Values& a, const Values& b, ValueScale scale)
{
    const auto linear = [factor = static_cast<float>(logFactorOf(scale))](float value) {
        return factor > 0 ? std::expm1(factor * value) : value;
    };
    double smallest = INFINITY;
    const auto meanOf = [&](const Values& side) {
        double sum = 0;
        for (const float value : side.stored)
            sum += linear(value);
        if (!side.stored.empty())
            smallest = std::min<double>(smallest, linear(std::ranges::min(side.stored)));
        return sum / side.count;
    };
    const double inA = meanOf(a);
    const double inB = meanOf(b);
    if (scale == ValueScale::Scaled)
        return inA - inB;
    const double least = smallest / std::min(a.count, b.count);
    return std::log2((inA + least) / (inB + least));
}

} // namespace

Difference rankSum(std::span<const float> inA, double sizeOfA, std::span<const float> inB, double sizeOfB,
                   ValueScale scale)
{
    if (inA.empty() && inB.empty())
        return {};
    const Values a{inA, sizeOfA};
    const Values b{inB, sizeOfB};
    const double zeros = a.zeros() + b.zeros();
    double wins = (a.positives() * b.zeros()) + (a.zeros() * (b.count - b.positives() - (b.zeros() / 2)));
    double ties = (zeros * zeros * zeros) - zeros;
    std::size_t i = 0;
    std::size_t j = 0;
    while (i < a.stored.size() || j < b.stored.size()) {
        const float value =
            std::min(i < a.stored.size() ? a.stored[i] : INFINITY, j < b.stored.size() ? b.stored[j] : INFINITY);
        const std::size_t belowInA = i;
        const std::size_t belowInB = j;
        while (i < a.stored.size() && a.stored[i] == value)
            ++i;
        while (j < b.stored.size() && b.stored[j] == value)
            ++j;
        wins += static_cast<double>((i - belowInA) * (belowInB + j)) / 2;
        const auto tied = static_cast<double>(i - belowInA + j - belowInB);
        ties += (tied * tied * tied) - tied;
    }
    const double all = a.count + b.count;
    const double pairs = a.count * b.count;
    const double variance = pairs / 12 * ((all * all * all) - all - ties) / (all * (all - 1));
    return {.log2FoldChange = log2FoldChange(a, b, scale),
            .z = variance > 0 ? (wins - (pairs / 2)) / std::sqrt(variance) : 0,
            .shares = {a.positives() / a.count, b.positives() / b.count},
            .auc = wins / pairs};
}

std::vector<Difference> rankSums(const Dataset& dataset, const Sides& sides, const Thinning& thinning, Workers& workers,
                                 const Checkpoint& checkpoint)
{
    std::vector<int> observations = sides[0];
    observations.insert(observations.end(), sides[1].begin(), sides[1].end());
    const std::vector<int> features = indices(dataset.features.size());
    const std::array sizes{static_cast<double>(sides[0].size()), static_cast<double>(sides[1].size())};
    std::vector<Difference> genes(features.size());
    const auto test = [&](std::span<float> inA, std::span<float> inB) {
        thread_local const hwy::Sorter sorter;
        for (const std::span<float> side : {inA, inB})
            sorter(side.data(), side.size(), hwy::SortAscending());
        return rankSum(inA, sizes[0], inB, sizes[1], dataset.scale);
    };
    GeneGatherer gatherer(*dataset.matrix, observations, sides[0].size(), features, workers, checkpoint);
    if (thinning.kept.empty()) {
        gatherer.run(
            [counts = dataset.hasCounts()](int /*place*/, double total, float value) {
                return counts ? static_cast<float>(value / total) : value;
            },
            [&](int gene, std::span<float> values, std::size_t inA) {
                genes[gene] = test(values.first(inA), values.subspan(inA));
            });
        return genes;
    }
    std::vector<Random> randoms;
    while (randoms.size() < observations.size())
        randoms.emplace_back(thinning.seed, randoms.size());
    gatherer.run(
        [&](int place, double total, float value) {
            const float kept = thinning.kept[place];
            return std::pair(
                static_cast<float>(value / total),
                static_cast<float>(thinned(value, kept, randoms[place]) / std::max(1.0, std::round(kept * total))));
        },
        [&](int gene, std::span<std::pair<float, float>> entries, std::size_t inA) {
            std::array<std::vector<float>, 2> whole;
            std::array<std::vector<float>, 2> left;
            for (std::size_t at = 0; at < entries.size(); ++at) {
                whole[at < inA ? 0 : 1].push_back(entries[at].first);
                if (entries[at].second > 0)
                    left[at < inA ? 0 : 1].push_back(entries[at].second);
            }
            genes[gene] = test(left[0], left[1]);
            genes[gene].log2FoldChange =
                entries.empty() ? 0 : log2FoldChange({whole[0], sizes[0]}, {whole[1], sizes[1]}, dataset.scale);
            genes[gene].shares = {static_cast<double>(inA) / sizes[0],
                                  static_cast<double>(entries.size() - inA) / sizes[1]};
        });
    return genes;
}

} // namespace tissuary
