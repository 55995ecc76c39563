#include "core/io/droplets/CellCalling.h"

#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <unordered_map>

namespace tissuary {
namespace {

constexpr double mostCountsOfEmpty = 100;
constexpr double mostCountsTested = 10'000;
constexpr double falseDiscoveryRate = 0.001;
constexpr int simulations = 300;

/// The RNA that floats between the cells, as a Dirichlet-multinomial distribution.
class Soup {
public:
    Soup(const Matrix& counts, const std::vector<int>& empty, const Progress& progress)
        : m_shares(counts.featureCount(), 0.5)
    {
        // The strength is fitted to droplets that the shares have not seen, as those to be tested are.
        std::vector<SparseRow> heldOut;
        SparseRow row;
        const std::size_t step = std::max<std::size_t>(5, empty.size() / 5000);
        for (std::size_t i = 0; i < empty.size(); ++i) {
            progress.throwIfCancelled();
            counts.readRow(empty[i], row);
            if (i % step == 0)
                heldOut.push_back(row);
            for (std::size_t at = 0; i % step != 0 && at < row.values.size(); ++at)
                m_shares[row.features[at]] += row.values[at];
        }
        const double total = std::reduce(m_shares.begin(), m_shares.end());
        std::ranges::transform(m_shares, m_shares.begin(), [total](double count) { return count / total; });
        std::partial_sum(m_shares.begin(), m_shares.end(), std::back_inserter(m_cumulative));
        // Shares from so many counts are no surer than this.
        fitStrength(heldOut, total);
    }

    /// The log-probability of the counts, less the terms that depend on their total alone.
    double fit(const SparseRow& row) const
    {
        double sum = 0;
        for (std::size_t at = 0; at < row.values.size(); ++at) {
            for (int earlier = 0; earlier < static_cast<int>(row.values[at]); ++earlier)
                sum += gain(row.features[at], earlier);
        }
        return sum;
    }

    /// The fit of one simulated droplet as it fills, after each count.
    std::vector<double> simulate(int total, Random random) const
    {
        std::vector<int> drawn;
        std::unordered_map<int, int> counts;
        std::vector<double> fits{0};
        for (int filled = 0; filled < total; ++filled) {
            // Polya's urn.
            const bool fresh = random.uniform() * (m_strength + filled) < m_strength;
            const auto gene = fresh ? std::ranges::lower_bound(m_cumulative, random.uniform() * m_cumulative.back()) -
                                          m_cumulative.begin()
                                    : drawn[random.below(filled)];
            drawn.push_back(static_cast<int>(gene));
            fits.push_back(fits.back() + gain(drawn.back(), counts[drawn.back()]++));
        }
        return fits;
    }

private:
    double gain(int gene, int earlier) const
    {
        return std::log(((m_strength * m_shares[gene]) + earlier) / (earlier + 1));
    }

    void fitStrength(const std::vector<SparseRow>& rows, double most)
    {
        std::pair<double, double> best{-INFINITY, most};
        for (int step = 0; most / std::pow(1.5, step) > 1; ++step) {
            m_strength = most / std::pow(1.5, step);
            double likelihood = 0;
            for (const SparseRow& row : rows) {
                likelihood += fit(row);
                const auto total = static_cast<int>(std::reduce(row.values.begin(), row.values.end()));
                for (int filled = 0; filled < total; ++filled)
                    likelihood -= std::log(m_strength + filled);
            }
            best = std::max(best, {likelihood, m_strength});
        }
        m_strength = best.second;
    }

    std::vector<double> m_shares;
    std::vector<double> m_cumulative;
    double m_strength = 1;
};

/// Those of `candidates` that fit the soup too badly to be of it, ascending. The fit is a sum over hundreds of counts,
/// so its distribution is taken as normal, with the moments of simulated droplets of the same total.
std::vector<int> unlikeSoup(const Matrix& counts, std::vector<int> candidates, const Soup& soup,
                            const Progress& progress)
{
    const std::vector<double>& totals = counts.totals();
    std::erase_if(candidates, [&totals](int droplet) { return totals[droplet] >= mostCountsTested; });
    const auto longest = static_cast<int>(std::min(mostCountsTested, std::ranges::max(totals)));
    Eigen::ArrayXd means = Eigen::ArrayXd::Zero(longest + 1);
    Eigen::ArrayXd squares = means;
    for (int run = 0; run < simulations; ++run) {
        progress.throwIfCancelled();
        const std::vector<double> fits = soup.simulate(longest, Random(0, run));
        const Eigen::Map<const Eigen::ArrayXd> path(fits.data(), longest + 1);
        means += path / simulations;
        squares += path.square() / simulations;
    }
    std::vector<std::pair<double, int>> byP;
    SparseRow row;
    for (const int droplet : candidates) {
        progress.throwIfCancelled();
        counts.readRow(droplet, row);
        const auto total = static_cast<int>(totals[droplet]);
        const double spread = std::sqrt(std::max(1e-9, squares[total] - (means[total] * means[total])));
        byP.emplace_back(std::erfc((means[total] - soup.fit(row)) / spread / std::numbers::sqrt2) / 2, droplet);
    }
    // Benjamini and Hochberg's rule.
    std::ranges::sort(byP);
    while (!byP.empty() && byP.back().first * static_cast<double>(candidates.size()) >
                               falseDiscoveryRate * static_cast<double>(byP.size()))
        byP.pop_back();
    std::vector<int> differing(byP.size());
    std::ranges::transform(byP, differing.begin(), &std::pair<double, int>::second);
    std::ranges::sort(differing);
    return differing;
}

} // namespace

bool looksUnfiltered(const std::vector<double>& totals, bool namedRaw)
{
    const auto low = std::ranges::count_if(totals, [](double total) { return total <= mostCountsOfEmpty; });
    if (namedRaw)
        return low >= 100;
    return low >= 5000 && 5 * low >= 4 * std::ssize(totals) &&
           quantile(totals, 0.999) > std::max(5 * mostCountsOfEmpty, 20 * median(totals));
}

std::vector<int> callCells(const Matrix& counts, const Progress& progress)
{
    const std::vector<double>& totals = counts.totals();
    std::vector<int> empty;
    std::vector<int> candidates;
    std::vector<double> candidateTotals;
    for (int droplet = 0; droplet < counts.observationCount(); ++droplet) {
        if (totals[droplet] > mostCountsOfEmpty) {
            candidates.push_back(droplet);
            candidateTotals.push_back(totals[droplet]);
        } else if (totals[droplet] > 0) {
            empty.push_back(droplet);
        }
    }
    if (empty.empty() || candidates.empty())
        return candidates;
    const Soup soup(counts, empty, progress);
    const std::vector<int> differing = unlikeSoup(counts, candidates, soup, progress);

    // The soup comes from the cells, so a cell may resemble it. Droplets far fuller than the soup's are kept anyway.
    std::vector<double> soupTotals{10};
    for (int droplet = 0; droplet < counts.observationCount(); ++droplet) {
        if (totals[droplet] >= 10 && !std::ranges::binary_search(differing, droplet))
            soupTotals.push_back(totals[droplet]);
    }
    // Four standard deviations of the logarithms.
    const double factor = std::clamp(std::pow(quantile(soupTotals, 0.84) / median(soupTotals), 4), 5.0, 10.0);
    const double surely =
        std::min(mostCountsTested, std::max(factor * median(soupTotals), quantile(candidateTotals, 0.99) / 10));
    std::erase_if(candidates, [&](int droplet) {
        return totals[droplet] < surely && !std::ranges::binary_search(differing, droplet);
    });
    return candidates;
}

} // namespace tissuary
