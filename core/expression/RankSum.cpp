#include "core/expression/RankSum.h"

#include "core/data/Description.h"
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
            smallest = std::min<double>(smallest, linear(side.stored.front()));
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

std::vector<Difference> rankSums(const Dataset& dataset, const Sides& sides, Workers& workers,
                                 const Checkpoint& checkpoint)
{
    std::vector<int> observations = sides[0];
    observations.insert(observations.end(), sides[1].begin(), sides[1].end());
    std::vector<Difference> genes(dataset.features.size());
    GeneGatherer(*dataset.matrix, observations, sides[0].size(), indices(dataset.features.size()), workers, checkpoint)
        .run([counts = dataset.hasCounts()](int /*place*/, double total,
                                            float value) { return counts ? static_cast<float>(value / total) : value; },
             [&](int gene, std::span<float> values, std::size_t inA) {
                 const hwy::Sorter sorter;
                 for (const std::span<float> side : {values.first(inA), values.subspan(inA)})
                     sorter(side.data(), side.size(), hwy::SortAscending());
                 genes[gene] = rankSum(values.first(inA), static_cast<double>(sides[0].size()), values.subspan(inA),
                                       static_cast<double>(sides[1].size()), dataset.scale);
             });
    return genes;
}

} // namespace tissuary
