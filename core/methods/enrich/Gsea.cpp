#include "core/methods/enrich/Gsea.h"

#include "core/numerics/Moderation.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tissuary::enrich {
namespace {

/// The running sum's furthest point from zero.
struct Peak {
    double score;
    int member; ///< The one that it follows if it is positive, and otherwise the one that it precedes.
};

Peak peakOf(const std::vector<double>& weights, const Members& members)
{
    double total = 0;
    for (const int place : members)
        total += weights[place];
    // The sum is kept in units of weight.
    const double fall = total / static_cast<double>(weights.size() - members.size());
    Peak top{.score = 0, .member = 0};
    Peak bottom = top;
    double risen = 0;
    for (int i = 0; i < std::ssize(members); ++i) {
        const double fallen = fall * (members[i] - i);
        if (risen - fallen < bottom.score)
            bottom = {.score = risen - fallen, .member = i};
        risen += weights[members[i]];
        if (risen - fallen > top.score)
            top = {.score = risen - fallen, .member = i};
    }
    const Peak& furthest = top.score >= -bottom.score ? top : bottom;
    return {.score = std::clamp(furthest.score / total, -1.0, 1.0), .member = furthest.member};
}

/// The mean size of the positive scores of random sets of one size, and then of the negative ones.
std::array<double, 2> usualScores(const std::vector<double>& weights, int size, Random random)
{
    constexpr int randomSets = 400;
    Members places = indices(static_cast<int>(weights.size()));
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};
    for (int set = 0; set < randomSets; ++set) {
        for (int i = 0; i < size; ++i)
            std::swap(places[i], places[i + random.below(static_cast<int>(places.size()) - i)]);
        Members members(places.begin(), places.begin() + size);
        std::ranges::sort(members);
        const double score = peakOf(weights, members).score;
        sums[score > 0 ? 0 : 1] += std::abs(score);
        ++counts[score > 0 ? 0 : 1];
    }
    return {sums[0] / counts[0], sums[1] / counts[1]};
}

} // namespace

std::vector<Enrichment> enrichments(const std::vector<double>& weights, const std::vector<Members>& sets,
                                    std::uint64_t seed, Workers& workers)
{
    // The usual score changes slowly with the size, so it is found for only some.
    std::vector<int> sizes{static_cast<int>(std::ranges::min_element(sets, {}, &Members::size)->size())};
    for (const auto most = static_cast<int>(std::ranges::max_element(sets, {}, &Members::size)->size());
         sizes.back() < most;)
        sizes.push_back(std::min(most, 1 + (3 * sizes.back() / 2)));
    std::array<Trend, 2> usual;
    usual.fill({std::vector<std::pair<double, double>>(sizes.size())});
    workers.forEach(static_cast<int>(sizes.size()), [&](int at) {
        const std::array<double, 2> scores = usualScores(weights, sizes[at], Random(seed, at));
        for (const int side : {0, 1})
            usual[side].points[at] = {std::log(sizes[at]), scores[side]};
    });
    std::vector<Enrichment> found;
    for (const Members& members : sets) {
        const Peak peak = peakOf(weights, members);
        found.push_back({.score = peak.score,
                         .normalisedScore = peak.score / usual[peak.score > 0 ? 0 : 1].at(std::log(members.size())),
                         .leadingEdge = peak.score > 0 ? Members(members.begin(), members.begin() + peak.member + 1)
                                                       : Members(members.rbegin(), members.rend() - peak.member)});
    }
    return found;
}

std::vector<double> runningScore(const std::vector<double>& weights, const Members& members, int count)
{
    double total = 0;
    for (const int place : members)
        total += weights[place];
    std::vector<double> scores;
    double risen = 0;
    auto next = members.begin();
    for (int step = 0; step < count; ++step) {
        const auto passed = step * std::ssize(weights) / (count - 1);
        for (; next != members.end() && *next < passed; ++next)
            risen += weights[*next];
        scores.push_back((risen / total) - (static_cast<double>(passed - (next - members.begin())) /
                                            static_cast<double>(weights.size() - members.size())));
    }
    return scores;
}

} // namespace tissuary::enrich
