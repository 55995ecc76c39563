#include "core/methods/replicates/QuasiLikelihood.h"

#include "core/numerics/Moderation.h"
#include "core/numerics/Statistics.h"
#include <cmath>
#include <numeric>
#include <span>

namespace tissuary {
namespace {

using Array = Eigen::ArrayXd;

/// A gene's mean in a pool is the pool's size times its block's baseline and, in A, times the effect.
/// Its variance is proportional to `mean * (1 + dispersion * mean)`.
class Model {
public:
    Model(const Design& design, const Array& sizes)
        : m_pools(design.pools), m_sizes(sizes), m_means(sizes.size()), m_blocks(design.blockCount())
    {
    }

    /// Newton's method, with the baselines eliminated. Returns the logarithm of the effect, short of an infinite one.
    double fit(const Array& counts, double dispersion, bool hasEffect)
    {
        std::ranges::fill(m_blocks, Block());
        for (int pool = 0; pool < counts.size(); ++pool) {
            blockOf(pool).score += counts[pool];
            blockOf(pool).weight += m_sizes[pool];
        }
        for (int pool = 0; pool < counts.size(); ++pool)
            m_means[pool] = m_sizes[pool] * blockOf(pool).score / blockOf(pool).weight;
        double effect = 1;
        for (int round = 0; round < 20; ++round) {
            const auto [slope, curvature] = weigh(counts, dispersion);
            const double step = hasEffect ? std::clamp(slope / curvature, -1.0, 1.0) : 0;
            double longest = 0;
            for (Block& block : m_blocks) {
                block.step = std::clamp((block.score - (block.weightInA * step)) / block.weight, -1.0, 1.0);
                longest = std::max(longest, std::abs(block.step));
            }
            effect *= growth(step);
            for (int pool = 0; pool < counts.size(); ++pool)
                m_means[pool] *= growth(blockOf(pool).step) * (m_pools[pool].inA ? growth(step) : 1);
            if (std::abs(step) + longest < 2e-3)
                break;
        }
        return std::log(effect);
    }

    double deviance(const Array& counts, double dispersion) const
    {
        double sum = 0;
        for (int pool = 0; pool < counts.size(); ++pool) {
            const double count = counts[pool];
            sum += (count > 0 ? count * std::log(count / m_means[pool]) : 0) -
                   ((count + (1 / dispersion)) *
                    std::log((1 + (dispersion * count)) / (1 + (dispersion * m_means[pool]))));
        }
        return std::max(0.0, 2 * sum);
    }

    /// A block or side with no counts says nothing about the variance.
    double degrees(const Array& counts)
    {
        std::array<bool, 2> filled{};
        std::ranges::fill(m_blocks, Block());
        for (int pool = 0; pool < counts.size(); ++pool) {
            blockOf(pool).score += counts[pool];
            filled[m_pools[pool].inA ? 0 : 1] |= counts[pool] > 0;
        }
        auto left = -std::ranges::count_if(m_blocks, [](const Block& block) { return block.score > 0; }) -
                    (filled[0] && filled[1] ? 1 : 0);
        for (int pool = 0; pool < counts.size(); ++pool)
            left += blockOf(pool).score > 0 && filled[m_pools[pool].inA ? 0 : 1] ? 1 : 0;
        return static_cast<double>(std::max<std::ptrdiff_t>(0, left));
    }

    /// Of a dispersion at the fitted means, up to a constant, with Cox and Reid's allowance for having fitted those.
    double adjustedLikelihood(const Array& counts, double dispersion)
    {
        const double size = 1 / dispersion;
        int sign = 0;
        double sum = -static_cast<double>(counts.size()) * lgamma_r(size, &sign);
        for (int pool = 0; pool < counts.size(); ++pool)
            sum += lgamma_r(counts[pool] + size, &sign) + (counts[pool] * std::log(dispersion)) -
                   ((counts[pool] + size) * std::log(1 + (dispersion * m_means[pool])));
        sum -= std::log(weigh(m_means, dispersion).second) / 2;
        for (const Block& block : m_blocks)
            sum -= std::log(block.weight) / 2;
        return sum;
    }

private:
    struct Block {
        double score = 0;
        double weight = 1e-9;
        double weightInA = 0;
        double step = 0;
    };

    /// As near to the exponential of a step as Newton's method needs.
    static double growth(double step) { return (2 + step) / (2 - step); }
    Block& blockOf(int pool) { return m_blocks[m_pools[pool].block]; }

    /// Fills in the blocks, and returns the slope and the curvature of the likelihood along the effect.
    std::pair<double, double> weigh(const Array& counts, double dispersion)
    {
        std::ranges::fill(m_blocks, Block());
        double slope = 0;
        for (int pool = 0; pool < counts.size(); ++pool) {
            const double damping = 1 / (1 + (dispersion * m_means[pool]));
            const double score = (counts[pool] - m_means[pool]) * damping;
            const double weight = m_means[pool] * (1 + (dispersion * counts[pool])) * damping * damping;
            Block& block = blockOf(pool);
            block.score += score;
            block.weight += weight;
            block.weightInA += m_pools[pool].inA ? weight : 0;
            slope += m_pools[pool].inA ? score : 0;
        }
        double curvature = 1e-9;
        for (const Block& block : m_blocks) {
            slope -= block.weightInA * block.score / block.weight;
            curvature += block.weightInA * (1 - (block.weightInA / block.weight));
        }
        return {slope, curvature};
    }

    const std::vector<Pool>& m_pools;
    const Array& m_sizes;
    Array m_means;
    std::vector<Block> m_blocks;
};

/// Those that would have ten counts in a pool of the median size, in about as many pools as the smaller side has.
std::vector<int> testableGenes(const Eigen::ArrayXXd& sums, const Array& sizes, const Design& design)
{
    constexpr int fewestGenes = 20;
    const auto inA = std::ranges::count(design.pools, true, &Pool::inA);
    const auto smaller = static_cast<double>(std::min(inA, sizes.size() - inA));
    const double needed = std::max(2.0, std::min(smaller, 3 + (0.7 * smaller)));
    const Array limits = 10 * sizes / median({sizes.begin(), sizes.end()});
    Array reached = Array::Zero(sums.rows());
    for (int pool = 0; pool < sizes.size(); ++pool)
        reached += (sums.col(pool) >= limits[pool]).cast<double>();
    const Array totals = sums.rowwise().sum();
    const bool plenty = (reached >= needed).count() >= fewestGenes;
    std::vector<int> genes = indices(static_cast<int>(sums.rows()));
    std::erase_if(genes, [&](int gene) { return totals[gene] < 15 || (plenty && reached[gene] < needed); });
    return genes;
}

/// The logarithm of the likeliest dispersion of runs of `genes`, which ascend in abundance.
Trend dispersionTrend(const Eigen::ArrayXXd& sums, const Array& sizes, const Design& design,
                      const std::vector<int>& genes, const Array& abundance, Workers& workers)
{
    constexpr std::size_t genesPerRun = 150;
    const Array grid = Array::LinSpaced(8, std::log(1e-3), std::log(4));
    const std::size_t runs = std::clamp<std::size_t>(genes.size() / genesPerRun, 1, 8);
    Trend trend{std::vector<std::pair<double, double>>(runs)};
    workers.forEach(static_cast<int>(runs), [&](int run) {
        const std::size_t first = run * genes.size() / runs;
        const std::size_t end = (run + 1) * genes.size() / runs;
        Model model(design, sizes);
        Array likelihoods = Array::Zero(grid.size());
        for (std::size_t at = first; at < end; at += std::max<std::size_t>(1, (end - first) / genesPerRun)) {
            const Array counts = sums.row(genes[at]);
            model.fit(counts, 0.1, true);
            likelihoods +=
                grid.unaryExpr([&](double logarithm) { return model.adjustedLikelihood(counts, std::exp(logarithm)); });
        }
        Eigen::Index best = 0;
        likelihoods.maxCoeff(&best);
        double between = 0;
        if (best > 0 && best + 1 < grid.size())
            between = (likelihoods[best + 1] - likelihoods[best - 1]) / 2 /
                      std::max(1e-12, (2 * likelihoods[best]) - likelihoods[best + 1] - likelihoods[best - 1]);
        trend.points[run] = {abundance[genes[(first + end) / 2]], grid[best] + (between * (grid[1] - grid[0]))};
    });
    return trend;
}

} // namespace

Array librarySizes(const Eigen::ArrayXXd& sums, const Design& design)
{
    constexpr double leastExpected = 10;
    constexpr int fewestGenes = 20;
    Array sizes = sums.colwise().sum().transpose();
    const Eigen::ArrayXXd shares = sums.rowwise() / sizes.transpose();
    const Array usual = shares.rowwise().mean();
    std::vector<int> genes = indices(static_cast<int>(sums.rows()));
    std::erase_if(genes, [&, most = sizes.maxCoeff()](int gene) { return usual[gene] * most < leastExpected; });
    const auto factorsBy = [&](const std::vector<int>& chosen) {
        Array factors = Array::Ones(sizes.size());
        for (int pool = 0; pool < sizes.size(); ++pool) {
            std::vector<double> ratios;
            for (const int gene : chosen) {
                if (usual[gene] * sizes[pool] >= leastExpected)
                    ratios.push_back(shares(gene, pool) / usual[gene]);
            }
            if (const double ratio = median(ratios); std::ssize(ratios) >= fewestGenes && ratio > 0)
                factors[pool] = ratio;
        }
        return factors;
    };
    // The third of the genes that differ most between the sides is left out of a second median.
    Array side(sizes.size());
    std::ranges::transform(design.pools, side.begin(), [](const Pool& pool) { return pool.inA ? 1.0 : 0.0; });
    const Array weights = ((side / side.sum()) - ((1 - side) / (1 - side).sum())) / factorsBy(genes);
    const Array gaps = (shares.matrix() * weights.matrix()).array().abs() / usual;
    std::ranges::stable_sort(genes, {}, [&gaps](int gene) { return gaps[gene]; });
    genes.resize(genes.size() - (genes.size() / 3));
    return sizes * factorsBy(genes);
}

std::vector<Contrast> quasiLikelihoodTest(const Eigen::ArrayXXd& sums, const Array& sizes, const Design& design,
                                          Workers& workers)
{
    const Array relative = sizes / sizes.mean();
    const Array abundance = (sums.rowwise().mean() + 0.5).log();
    std::vector<int> genes = testableGenes(sums, sizes, design);
    std::ranges::stable_sort(genes, {}, [&abundance](int gene) { return abundance[gene]; });
    const auto count = static_cast<int>(genes.size());
    std::vector<Contrast> contrasts(sums.rows());
    Array inA(sizes.size());
    std::ranges::transform(design.pools, inA.begin(), [](const Pool& pool) { return pool.inA ? 1.0 : 0.0; });
    const auto rateIn = [&](const Array& side) -> Array {
        return ((sums.matrix() * side.matrix()).array() / (relative * side).sum()) + 0.5;
    };
    const Array plainEffects = (rateIn(inA) / rateIn(1 - inA)).log();
    for (int gene = 0; gene < sums.rows(); ++gene)
        contrasts[gene].effect = plainEffects[gene];
    if (genes.empty())
        return contrasts;

    const Trend logDispersions = dispersionTrend(sums, relative, design, genes, abundance, workers);
    std::vector<Variance> variances(count);
    std::vector<double> roots(count); // Of the likelihood ratio statistic, with the sign of the effect.
    std::vector<double> leastVariances(count);
    workers.forBlocks(count, 256, [&](int begin, int end) {
        Model model(design, relative);
        for (int at = begin; at < end; ++at) {
            const Array counts = sums.row(genes[at]);
            const double dispersion = std::exp(logDispersions.at(abundance[genes[at]]));
            model.fit(counts, dispersion, false);
            const double nullDeviance = model.deviance(counts, dispersion);
            const double effect = model.fit(counts, dispersion, true);
            const double deviance = model.deviance(counts, dispersion);
            const double degrees = model.degrees(counts);
            roots[at] = std::copysign(std::sqrt(std::max(0.0, nullDeviance - deviance)), effect);
            variances[at] = {.value = degrees > 0 ? deviance / degrees : 0, .degrees = degrees};
            leastVariances[at] = 1 / (1 + (dispersion * counts.mean()));
            contrasts[genes[at]].effect = model.fit(counts + (relative / 2), dispersion, true);
        }
    });
    const Array levels = abundance(genes);
    variances = moderated(variances, {levels.begin(), levels.end()});
    workers.forBlocks(count, 1024, [&](int begin, int end) {
        for (int at = begin; at < end; ++at) {
            Contrast& contrast = contrasts[genes[at]];
            contrast.tested = variances[at].degrees > 0;
            if (contrast.tested) {
                // No gene varies less than its counting noise.
                contrast.t = roots[at] / std::sqrt(std::max(variances[at].value, leastVariances[at]));
                contrast.z = normalScoreOf(contrast.t, variances[at].degrees);
            }
        }
    });
    return contrasts;
}

} // namespace tissuary
