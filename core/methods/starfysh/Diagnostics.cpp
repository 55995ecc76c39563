#include "core/methods/starfysh/Diagnostics.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <numbers>

namespace tissuary::starfysh {
namespace {

/// Genes x pairs of states, the second no later than the first.
RowMatrix pairProducts(const RowMatrix& profiles)
{
    RowMatrix products(profiles.cols(), profiles.rows() * (profiles.rows() + 1) / 2);
    for (int j = 0, pair = 0; j < profiles.rows(); ++j) {
        for (int k = 0; k <= j; ++k)
            products.col(pair++) = profiles.row(j).cwiseProduct(profiles.row(k));
    }
    return products;
}

/// `information` is laid out as by `pairProducts`.
Eigen::MatrixXd covarianceOf(const Eigen::RowVectorXf& information, const Eigen::RowVectorXf& shares)
{
    const Eigen::Index states = shares.size();
    Eigen::MatrixXd precision(states, states);
    for (int j = 0, pair = 0; j < states; ++j) {
        for (int k = 0; k <= j; ++k)
            precision(j, k) = precision(k, j) = information[pair++];
        // A flat Dirichlet's worth of belief, which also outweighs rounding errors.
        precision(j, j) = (1.00001 * precision(j, j)) + (static_cast<double>(states + 1) / (shares[j] + 0.01));
    }
    const Eigen::MatrixXd free = solvePositive(precision, Eigen::MatrixXd::Identity(states, states)).x;
    // Given that the shares add up to one.
    const Eigen::VectorXd withSum = free.rowwise().sum();
    return free - withSum.lazyProduct(withSum.transpose()) / withSum.sum();
}

} // namespace

Eigen::VectorXf misfitOf(const Counts& counts, const Mixture& mixture, Workers& workers)
{
    SparseRows ratios;
    counts.values.divideByProduct(mixture.shares, mixture.profiles.transpose(), ratios, workers);
    Eigen::VectorXf misfit = Eigen::VectorXf::Zero(counts.spotCount());
    workers.forBlocks(counts.spotCount(), 256, [&](int begin, int end) {
        for (int spot = begin; spot < end; ++spot) {
            const std::span<const float> values = counts.values.row(spot).values;
            const std::span<const float> overShare = ratios.row(spot).values;
            // Pairs of counts of one gene, which counting noise does not inflate.
            double pairs = 0;
            for (std::size_t entry = 0; entry < values.size(); ++entry) {
                const float unit = counts.samples.empty()
                                       ? 1
                                       : counts.units(counts.samples[spot], counts.values.row(spot).columns[entry]);
                pairs += overShare[entry] * (values[entry] - unit);
            }
            if (const double total = counts.totals[spot]; total > 1)
                misfit[spot] = static_cast<float>(std::sqrt(std::max(0.0, (pairs / (total * (total - 1))) - 1)));
        }
    });
    return misfit;
}

Uncertainty uncertaintyOf(const Counts& counts, const Mixture& mixture, const Eigen::VectorXf& misfit, Workers& workers,
                          const Checkpoint& checkpoint)
{
    constexpr int blockSize = 128;
    constexpr int blocksPerRound = 8;
    const int states = columnCount(mixture.shares);
    const RowMatrix products = pairProducts(mixture.profiles);
    Uncertainty result{.deviations = RowMatrix(counts.spotCount(), states),
                       .covariance = Eigen::MatrixXd::Zero(states, states)};
    for (int first = 0; first < counts.spotCount(); first += blockSize * blocksPerRound) {
        checkpoint(static_cast<double>(first) / counts.spotCount());
        std::vector<Eigen::MatrixXd> sums(blocksPerRound, Eigen::MatrixXd::Zero(states, states));
        const int size = std::min(blockSize * blocksPerRound, counts.spotCount() - first);
        workers.forBlocks(size, blockSize, [&](int begin, int end) {
            const int offset = first + begin;
            RowMatrix weights = product(mixture.shares.middleRows(offset, end - begin), mixture.profiles);
            for (int i = 0; i < weights.rows(); ++i) {
                const float total = counts.totals[offset + i];
                const float excess = total * misfit[offset + i] * misfit[offset + i];
                weights.row(i) = total / (weights.row(i).array() * (1 + (excess * weights.row(i).array())));
            }
            const RowMatrix information = product(weights, products);
            for (int i = 0; i < weights.rows(); ++i) {
                const Eigen::MatrixXd covariance = covarianceOf(information.row(i), mixture.shares.row(offset + i));
                result.deviations.row(offset + i) = covariance.diagonal().cwiseMax(0).cwiseSqrt().cast<float>();
                sums[begin / blockSize] += covariance;
            }
        });
        for (const Eigen::MatrixXd& sum : sums)
            result.covariance += sum / counts.spotCount();
    }
    return result;
}

Intervals intervalsOf(const RowMatrix& shares, const RowMatrix& deviations)
{
    // The error of the profiles, on the scale of asin(sqrt(share)), was measured on mixtures of known composition. A
    // small share may be none at all, a large one tends to be too low, and more states are confused more.
    constexpr float below = 0.39F;
    constexpr float belowSlope = 0.17F;
    constexpr float aboveSlope = 0.44F;
    const float above = std::clamp(0.015F * static_cast<float>(shares.cols() - 4), 0.06F, 0.2F);
    const auto angleOf = [](const RowMatrix& values) -> RowMatrix { return values.array().min(1).sqrt().asin(); };
    const auto shareOf = [](const RowMatrix& angles) -> RowMatrix {
        return angles.array().max(0).min(std::numbers::pi_v<float> / 2).sin().square();
    };
    const RowMatrix angles = angleOf(shares);
    const RowMatrix counting = (1.96F * (angleOf(shares + deviations) - angles)).cwiseAbs2();
    const RowMatrix down = ((below + (belowSlope * angles.array())).square() + counting.array()).sqrt();
    const RowMatrix up = ((above + (aboveSlope * angles.array())).square() + counting.array()).sqrt();
    return {.lower = shareOf(angles - down), .upper = shareOf(angles + up).cwiseMax(shares)};
}

bool areConfused(int first, int second, const RowMatrix& shares, const Uncertainty& uncertainty)
{
    const Eigen::MatrixXd& errors = uncertainty.covariance;
    const Eigen::ArrayXf difference = shares.col(first) - shares.col(second);
    const double apart = errors(first, first) + errors(second, second) - (2 * errors(first, second));
    const bool traded = errors(first, second) < -0.5 * std::sqrt(errors(first, first) * errors(second, second));
    return (traded && apart > 0.5 * (difference - difference.mean()).square().mean()) ||
           correlation(shares.col(first), shares.col(second)) > 0.9;
}

Eigen::VectorXf densityOf(const Counts& counts, const std::vector<int>& samples, const Tissue& tissue)
{
    std::vector<std::vector<double>> totals(std::ranges::max(samples) + 1);
    for (const int spot : counts.filledSpots)
        totals[samples[spot]].push_back(counts.totals[spot]);
    Eigen::VectorXf typical(totals.size());
    std::ranges::transform(totals, typical.begin(), [](const auto& values) { return std::max(median(values), 1.0); });
    return tissue.smoothed(counts.totals.cwiseQuotient(typical(samples)), Eigen::VectorXf::Ones(counts.spotCount()));
}

Eigen::VectorXf mixingEntropy(const Neighbours& nearest, const std::vector<int>& samples)
{
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(std::ranges::max(samples) + 1);
    for (const int sample : samples)
        ++counts[sample];
    return (neighbourEntropy(nearest, samples) / entropyOf(counts)).cwiseMin(1);
}

} // namespace tissuary::starfysh
