#include "core/methods/dragonnfruit/Sites.h"

#include <numbers>
#include <numeric>
#include <span>

namespace tissuary::dragonnfruit {
namespace {

constexpr int stepsPerBit = 20;

/// Positions x bases.
Eigen::ArrayXXf sharesOf(const Motif& motif)
{
    Eigen::ArrayXXf shares(std::ssize(motif.counts), 4);
    for (int position = 0; position < shares.rows(); ++position)
        shares.row(position) = Eigen::Map<const Eigen::ArrayXf>(motif.counts[position].data(), 4).transpose() + 0.2F;
    return shares.colwise() / shares.rowwise().sum();
}

/// For each sum of `scores`, which start from zero at each position, the chance of at least that.
std::vector<double> tailOf(const Eigen::ArrayXXi& scores)
{
    std::vector<double> chances{1};
    for (const auto position : scores.rowwise()) {
        std::vector<double> next(chances.size() + position.maxCoeff());
        for (const int score : position) {
            for (std::size_t sum = 0; sum < chances.size(); ++sum)
                next[sum + score] += chances[sum] / 4;
        }
        chances = std::move(next);
    }
    std::partial_sum(chances.rbegin(), chances.rend(), chances.rbegin());
    return chances;
}

/// The sum over the site in the state in which that is furthest from zero.
float useOf(const Site& site, const RowMatrix& attributions)
{
    return attributions.middleCols(site.start, site.end - site.start).rowwise().sum().cwiseAbs().maxCoeff();
}

} // namespace

std::vector<Site> matchesOf(const Motif& motif, const Bases& bases, double limit)
{
    const Eigen::ArrayXXi bits =
        (sharesOf(motif).log() * (stepsPerBit / std::numbers::ln2_v<float>)).round().cast<int>();
    const Eigen::ArrayXXi scores = bits.colwise() - bits.rowwise().minCoeff();
    const std::vector<double> tail = tailOf(scores);
    const auto width = static_cast<int>(scores.rows());
    std::vector<Site> sites;
    for (int start = 0; start + width <= std::ssize(bases); ++start) {
        if (std::ranges::count(std::span(bases).subspan(start, width), unknownBase) > 0)
            continue;
        for (const bool reversed : {false, true}) {
            int sum = 0;
            for (int position = 0; position < width; ++position)
                sum += reversed ? scores(width - 1 - position, 3 - bases[start + position])
                                : scores(position, bases[start + position]);
            if (tail[sum] <= limit)
                sites.push_back(
                    {.name = motif.name, .start = start, .end = start + width, .reversed = reversed, .p = tail[sum]});
        }
    }
    return sites;
}

std::vector<Site> usedSites(const std::vector<Motif>& motifs, const Bases& bases, const RowMatrix& attributions)
{
    constexpr int runLength = 10;
    constexpr std::size_t mostSites = 8;
    // A site must change the accessibility by a twentieth.
    static constexpr float leastUse = 0.05F;
    // Weak sites matter, and the model's use of a site weeds out the chance matches.
    constexpr double limit = 1e-3;
    std::vector<std::pair<float, Site>> ranked;
    float most = 0;
    for (int start = 0; start + runLength <= std::ssize(bases); ++start) {
        const Site run{.name = lettersOf({bases.begin() + start, bases.begin() + start + runLength}),
                       .start = start,
                       .end = start + runLength};
        most = std::max(most, ranked.emplace_back(useOf(run, attributions), run).first);
    }
    std::erase_if(ranked, [most](const auto& run) { return run.first <= std::max(leastUse, 0.4F * most); });
    for (const Motif& motif : motifs) {
        for (const Site& site : matchesOf(motif, bases, limit)) {
            // Any match that is used comes before a bare run, and a close one before a loose one of the same bases.
            if (const float use = useOf(site, attributions); use > std::max(leastUse, 0.2F * most))
                ranked.emplace_back(
                    most + (use * static_cast<float>(std::sqrt(-std::log10(site.p) / (site.end - site.start)))), site);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<float, Site>::first);
    std::vector<Site> sites;
    for (const auto& candidate : ranked) {
        const Site& site = candidate.second;
        const auto clashes = [&site](const Site& other) {
            return std::min(site.end, other.end) - std::max(site.start, other.start) > (std::isnan(site.p) ? 0 : 3);
        };
        if (sites.size() < mostSites && std::ranges::none_of(sites, clashes))
            sites.push_back(site);
    }
    std::ranges::sort(sites, {}, &Site::start);
    return sites;
}

Bases consensusOf(const Motif& motif)
{
    const Eigen::ArrayXXf shares = sharesOf(motif);
    const Eigen::ArrayXf tops = shares.rowwise().maxCoeff();
    Eigen::Index first = 0;
    Eigen::Index end = tops.size();
    while (first + 1 < end && std::min(tops[first], tops[end - 1]) < 0.4F)
        tops[first] < 0.4F ? ++first : --end;
    Bases bases;
    for (Eigen::Index base = 0; first < end; ++first) {
        shares.row(first).maxCoeff(&base);
        bases.push_back(base);
    }
    return bases;
}

} // namespace tissuary::dragonnfruit
