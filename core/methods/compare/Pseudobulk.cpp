#include "core/methods/compare/Pseudobulk.h"

#include "core/expression/Genes.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tissuary::compare {
namespace {

using Array = Eigen::ArrayXd;

/// Genes x pools.
Eigen::ArrayXXd sumsOf(const Matrix& counts, const std::vector<Pool>& pools, Workers& workers,
                       const Checkpoint& checkpoint)
{
    Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(counts.featureCount(), std::ssize(pools));
    workers.forEach(static_cast<int>(pools.size()), [&](int pool) {
        SparseRow row;
        for (std::size_t i = 0; i < pools[pool].observations.size(); ++i) {
            if (i % 512 == 0)
                checkpoint(pool / static_cast<double>(pools.size()));
            counts.readRow(pools[pool].observations[i], row);
            for (std::size_t at = 0; at < row.values.size(); ++at)
                sums(row.features[at], pool) += row.values[at];
        }
    });
    return sums;
}

/// Each pool's total, corrected by its median ratio to the average pool, so that a few abundant genes that change do
/// not move all others. The median leaves out the third of the genes with the largest `evidence` of a change, if there
/// is any. The mean size is one.
Array sizesOf(const Eigen::ArrayXXd& sums, const std::vector<double>& evidence, Workers& workers)
{
    constexpr double leastExpected = 10;
    constexpr int fewestGenes = 20;
    Array sizes = sums.colwise().sum().transpose();
    const Array shares = (sums.matrix() * sizes.inverse().matrix()).array() / static_cast<double>(sizes.size());
    workers.forEach(static_cast<int>(sizes.size()), [&](int pool) {
        std::vector<int> genes = indices(static_cast<int>(shares.size()));
        std::erase_if(genes, [&](int gene) { return shares[gene] * sizes[pool] < leastExpected; });
        if (!evidence.empty()) {
            std::ranges::stable_sort(genes, {}, [&](int gene) { return std::abs(evidence[gene]); });
            genes.resize(genes.size() - (genes.size() / 3));
        }
        std::vector<double> ratios(genes.size());
        std::ranges::transform(genes, ratios.begin(),
                               [&](int gene) { return sums(gene, pool) / (shares[gene] * sizes[pool]); });
        if (const double ratio = median(ratios); std::ssize(ratios) >= fewestGenes && ratio > 0)
            sizes[pool] *= ratio;
    });
    return sizes / sizes.mean();
}

struct Fit {
    Array means;
    double effect = 0; ///< The natural logarithm of A over B.
};

/// A gene's mean in a pool is the pool's size times its block's baseline and, in A, times the effect.
/// Its variance is proportional to `mean * (1 + dispersion * mean)`.
struct Model {
    const std::vector<Pool>& pools;
    Array sizes;
    int blockCount;
    double dispersion = 0.05;

    Array byBlock(const Array& values) const
    {
        Array sums = Array::Zero(blockCount);
        for (int pool = 0; pool < values.size(); ++pool)
            sums[pools[pool].block] += values[pool];
        return sums;
    }

    Array inA() const
    {
        return Array::NullaryExpr(sizes.size(), [this](Eigen::Index pool) { return pools[pool].inA ? 1.0 : 0.0; });
    }

    /// Newton's method, with the baselines eliminated. It stops short of an infinite effect.
    Fit fit(const Array& counts, bool hasEffect) const
    {
        const Array side = inA();
        const Array rates = byBlock(counts) / byBlock(sizes);
        Fit fit{.means = sizes};
        for (int pool = 0; pool < counts.size(); ++pool)
            fit.means[pool] *= rates[pools[pool].block];
        for (int round = 0; round < 20; ++round) {
            const Array damping = 1 + (dispersion * fit.means);
            const Array scores = (counts - fit.means) / damping;
            const Array weights = fit.means * (1 + (dispersion * counts)) / damping.square();
            const Array blockScores = byBlock(scores);
            const Array blockWeights = byBlock(weights) + 1e-12;
            const Array weightsInA = byBlock(weights * side);
            const double slope = (scores * side).sum() - (weightsInA * blockScores / blockWeights).sum();
            const double curvature = (weightsInA * (1 - (weightsInA / blockWeights))).sum() + 1e-12;
            const double step = hasEffect ? std::clamp(slope / curvature, -1.0, 1.0) : 0;
            const Array blockSteps = ((blockScores - (weightsInA * step)) / blockWeights).max(-1).min(1);
            fit.effect += step;
            for (int pool = 0; pool < counts.size(); ++pool)
                fit.means[pool] *= std::exp(blockSteps[pools[pool].block] + (side[pool] * step));
            if (std::abs(step) + blockSteps.abs().maxCoeff() < 1e-4)
                break;
        }
        return fit;
    }

    /// Up to a constant.
    double logLikelihood(const Array& counts, const Array& means) const
    {
        return ((counts * means.max(1e-300).log()) - ((counts + (1 / dispersion)) * (dispersion * means).log1p()))
            .sum();
    }

    /// Pearson's estimate of the factor in the variance. A block or side with no counts says nothing about it.
    Variance variance(const Array& counts, const Array& means) const
    {
        const Array side = inA();
        const Array filled = (byBlock(counts) > 0).cast<double>();
        const bool isInA = (counts * side).sum() > 0;
        const bool isInB = (counts * (1 - side)).sum() > 0;
        double degrees = -filled.sum() - (isInA && isInB ? 1 : 0);
        for (const Pool& pool : pools)
            degrees += (pool.inA ? isInA : isInB) ? filled[pool.block] : 0;
        const double squares = ((counts - means).square() / (means * (1 + (dispersion * means))).max(1e-12)).sum();
        return {.value = degrees > 0 ? squares / degrees : 0, .degrees = degrees};
    }
};

/// Runs `task(gene, counts)` for the genes that have counts.
void forEachGene(const Eigen::ArrayXXd& sums, Workers& workers, const Checkpoint& checkpoint,
                 const std::function<void(int, const Array&)>& task)
{
    workers.forBlocks(static_cast<int>(sums.rows()), 64, [&](int begin, int end) {
        checkpoint(begin / static_cast<double>(sums.rows()));
        for (int gene = begin; gene < end; ++gene) {
            if (const Array counts = sums.row(gene).transpose(); counts.sum() > 0)
                task(gene, counts);
        }
    });
}

/// The dispersion under which well-measured genes would have a variance factor of about one.
double commonDispersion(const std::vector<Variance>& variances, const Array& abundance, double assumed)
{
    double sum = 0;
    double count = 0;
    for (int gene = 0; gene < abundance.size(); ++gene) {
        if (abundance[gene] >= 5 && variances[gene].degrees > 0) {
            sum += std::min(2.0, ((variances[gene].value * (1 + (assumed * abundance[gene]))) - 1) / abundance[gene]);
            ++count;
        }
    }
    return count > 0 ? std::max(1e-4, sum / count) : assumed;
}

/// For each gene, the prior that genes of like abundance give. Those too rare to inform one take the lowest.
std::vector<Variance> priorsByAbundance(const std::vector<Variance>& variances, const Array& abundance)
{
    constexpr std::size_t genesPerBin = 300;
    std::vector<int> order = indices(static_cast<int>(abundance.size()));
    std::erase_if(order, [&](int gene) { return abundance[gene] < 2 || variances[gene].degrees == 0; });
    std::vector<Variance> priors(variances.size());
    if (order.empty())
        return priors;
    std::ranges::stable_sort(order, {}, [&](int gene) { return abundance[gene]; });
    std::vector<std::vector<Variance>> bins(std::max<std::size_t>(1, order.size() / genesPerBin));
    std::vector<double> tops(bins.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        bins[rank * bins.size() / order.size()].push_back(variances[order[rank]]);
        tops[rank * bins.size() / order.size()] = abundance[order[rank]];
    }
    const std::vector<Variance> ofBin = variancePriors(bins);
    for (int gene = 0; gene < abundance.size(); ++gene)
        priors[gene] = ofBin[std::lower_bound(tops.begin(), tops.end() - 1, abundance[gene]) - tops.begin()];
    return priors;
}

} // namespace

void testPools(const Matrix& counts, const std::vector<Pool>& pools, std::vector<Difference>& genes, Workers& workers,
               const Checkpoint& checkpoint)
{
    const Eigen::ArrayXXd sums = sumsOf(counts, pools, workers, partOf(checkpoint, 0, 0.3));
    const Array abundance = sums.rowwise().mean();
    Model model{.pools = pools,
                .sizes = sizesOf(sums, {}, workers),
                .blockCount = std::ranges::max(pools, {}, &Pool::block).block + 1};
    std::vector<Variance> variances(genes.size());
    std::vector<double> signedRoots(genes.size()); // Of the likelihood ratio statistic.
    const auto test = [&](int gene, const Array& sum) {
        const Fit fit = model.fit(sum, true);
        const double gain = model.logLikelihood(sum, fit.means) - model.logLikelihood(sum, model.fit(sum, false).means);
        signedRoots[gene] = std::copysign(std::sqrt(std::max(0.0, 2 * gain)), fit.effect);
        variances[gene] = model.variance(sum, fit.means);
    };
    forEachGene(sums, workers, partOf(checkpoint, 0.3, 0.55), test);
    model.dispersion = commonDispersion(variances, abundance, model.dispersion);
    model.sizes = sizesOf(sums, signedRoots, workers);
    forEachGene(sums, workers, partOf(checkpoint, 0.55, 0.8), test);

    const std::vector<Variance> priors = priorsByAbundance(variances, abundance);
    forEachGene(sums, workers, partOf(checkpoint, 0.8, 1), [&](int gene, const Array& sum) {
        genes[gene].log2FoldChange = model.fit(sum + (model.sizes / 2), true).effect / std::numbers::ln2;
        const double degrees = variances[gene].degrees + priors[gene].degrees;
        const double squares =
            (variances[gene].value * variances[gene].degrees) + (priors[gene].value * priors[gene].degrees);
        const double countingNoise = 1 / (1 + (model.dispersion * abundance[gene]));
        genes[gene].z =
            degrees > 0
                ? normalScoreOf(signedRoots[gene] / std::sqrt(std::max(countingNoise, squares / degrees)), degrees)
                : 0;
    });
}

} // namespace tissuary::compare
