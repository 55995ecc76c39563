#include "core/methods/enrich/Gsea.h"

#include "core/numerics/Random.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace tissuary::enrich {
namespace {

constexpr int randomSetCount = 2000;
/// How many random sets are followed into the tail. More give a steadier small p.
constexpr int climberCount = 100;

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

struct RandomSet {
    Members members;
    double score;
};

/// The scores of random sets of one size.
class Null {
public:
    Null(const std::vector<double>& weights, int size, std::uint64_t seed, std::function<void()> poll)
        : m_weights(weights), m_random(seed, size), m_poll(std::move(poll))
    {
        Members places(weights.size());
        std::iota(places.begin(), places.end(), 0);
        while (std::ssize(m_sets) < randomSetCount) {
            if (m_sets.size() % 64 == 0)
                m_poll();
            for (int i = 0; i < size; ++i)
                std::swap(places[i], places[i + m_random.below(static_cast<int>(places.size()) - i)]);
            Members members(places.begin(), places.begin() + size);
            std::ranges::sort(members);
            const double score = peakOf(weights, members).score;
            m_sets.push_back({.members = std::move(members), .score = score});
        }
    }

    /// Fills in the normalised score and p of sets whose scores all have this sign.
    ///
    /// Small p come from multilevel splitting (Korotkevich et al. 2021): the better half of the random sets is doubled
    /// and shuffled above the bar that it cleared, and every such round halves the chance of getting so far.
    void judge(double sign, std::vector<Enrichment*> pending)
    {
        std::vector<RandomSet> sets;
        double sum = 0;
        for (const RandomSet& set : m_sets) {
            if (sign * set.score > 0) {
                sets.push_back({.members = set.members, .score = sign * set.score});
                sum += sign * set.score;
            }
        }
        for (Enrichment* one : pending)
            one->normalisedScore = sets.empty() ? NAN : one->score * static_cast<double>(sets.size()) / sum;
        for (double chance = 1; !pending.empty() && !sets.empty();) {
            std::ranges::stable_sort(sets, std::greater(), &RandomSet::score);
            const auto count = static_cast<double>(sets.size());
            const double bar = sets[std::min<std::size_t>(climberCount, sets.size()) / 2].score;
            const auto above = std::ranges::count_if(sets, [bar](const RandomSet& set) { return set.score > bar; });
            std::erase_if(pending, [&](Enrichment* one) {
                const auto reached = std::ranges::count_if(
                    sets, [&](const RandomSet& set) { return set.score >= (sign * one->score) - 1e-12; });
                one->p = std::max(smallestP, chance * static_cast<double>(reached + 1) / (count + 1));
                return reached > above || above == 0 || chance < smallestP;
            });
            if (pending.empty())
                break;
            chance *= static_cast<double>(above + 1) / (count + 1);
            sets.resize(climberCount);
            for (auto i = above; i < climberCount; ++i)
                sets[i] = sets[i % above];
            for (RandomSet& set : sets)
                shuffleAbove(set, sign, bar);
        }
    }

private:
    /// Tries to swap members for other genes, and keeps the swaps that leave the score above `bar`.
    void shuffleAbove(RandomSet& set, double sign, double bar)
    {
        m_poll();
        const int size = static_cast<int>(set.members.size());
        Members tried;
        for (int left = 20 + (size / 4); left > 0; --left) {
            const int place = m_random.below(static_cast<int>(m_weights.size()));
            if (std::ranges::binary_search(set.members, place))
                continue;
            tried = set.members;
            tried.erase(tried.begin() + m_random.below(size));
            tried.insert(std::ranges::lower_bound(tried, place), place);
            if (const double score = sign * peakOf(m_weights, tried).score; score > bar) {
                set.members.swap(tried);
                set.score = score;
            }
        }
    }

    const std::vector<double>& m_weights;
    Random m_random;
    std::function<void()> m_poll;
    std::vector<RandomSet> m_sets;
};

} // namespace

std::vector<Enrichment> enrichments(const std::vector<double>& weights, const std::vector<Members>& sets,
                                    std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    std::vector<Enrichment> found(sets.size());
    std::map<int, std::vector<Enrichment*>> bySize;
    for (std::size_t i = 0; i < sets.size(); ++i) {
        const Members& members = sets[i];
        const Peak peak = peakOf(weights, members);
        found[i].score = peak.score;
        found[i].leadingEdge = peak.score > 0 ? Members(members.begin(), members.begin() + peak.member + 1)
                                              : Members(members.rbegin(), members.rend() - peak.member);
        bySize[static_cast<int>(members.size())].push_back(&found[i]);
    }
    workers.forEach(static_cast<int>(bySize.size()), [&](int task) {
        const auto& [size, ofSize] = *std::next(bySize.begin(), task);
        Null null(weights, size, seed, [&] { checkpoint(task / static_cast<double>(bySize.size())); });
        for (const double sign : {1.0, -1.0}) {
            std::vector<Enrichment*> ofSign = ofSize;
            std::erase_if(ofSign, [sign](const Enrichment* one) { return sign * one->score <= 0; });
            null.judge(sign, std::move(ofSign));
        }
    });
    return found;
}

} // namespace tissuary::enrich
