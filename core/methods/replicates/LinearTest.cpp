#include "core/methods/replicates/LinearTest.h"

#include "core/numerics/Moderation.h"

namespace tissuary {
namespace {

Eigen::ArrayXXd withinBlocks(Eigen::ArrayXXd values, const Design& design)
{
    std::vector<std::vector<int>> blocks(design.blockCount());
    for (int pool = 0; pool < values.cols(); ++pool)
        blocks[design.pools[pool].block].push_back(pool);
    for (const std::vector<int>& pools : blocks) {
        const Eigen::ArrayXd means = values(Eigen::indexing::all, pools).rowwise().mean();
        for (const int pool : pools)
            values.col(pool) -= means;
    }
    return values;
}

/// One for A and zero for B, less the mean of the block.
Eigen::RowVectorXd sideOf(const Design& design)
{
    Eigen::ArrayXXd side(1, design.pools.size());
    std::ranges::transform(design.pools, side.data(), [](const Pool& pool) { return pool.inA ? 1.0 : 0.0; });
    return withinBlocks(side, design).matrix();
}

} // namespace

Eigen::ArrayXXd residualsOf(const Eigen::ArrayXXd& values, const Design& design)
{
    const Eigen::MatrixXd centred = withinBlocks(values, design);
    const Eigen::RowVectorXd side = sideOf(design).normalized();
    const Eigen::MatrixXd fitted = (centred * side.transpose()) * side;
    return centred.array() - fitted.array();
}

std::vector<Contrast> linearTest(const Eigen::ArrayXXd& values, const Design& design, bool trend,
                                 const Eigen::ArrayXd& leastVariances)
{
    const Eigen::RowVectorXd side = sideOf(design);
    const Eigen::VectorXd effects = values.matrix() * side.transpose() / side.squaredNorm();
    const Eigen::ArrayXd squares = residualsOf(values, design).square().rowwise().sum();
    const Eigen::ArrayXd means = values.rowwise().mean();
    std::vector<Variance> variances(values.rows());
    std::vector<Contrast> contrasts(values.rows());
    for (int row = 0; row < values.rows(); ++row) {
        contrasts[row].tested = values.row(row).maxCoeff() - values.row(row).minCoeff() > 1e-9;
        if (contrasts[row].tested)
            variances[row] = {.value = squares[row] / design.degrees(),
                              .degrees = static_cast<double>(design.degrees())};
    }
    variances = moderated(variances, trend ? std::vector(means.begin(), means.end()) : std::vector<double>());
    for (int row = 0; row < values.rows(); ++row) {
        if (Contrast& contrast = contrasts[row]; contrast.tested) {
            const double variance =
                std::max(variances[row].value, leastVariances.size() > 0 ? leastVariances[row] : 1e-12);
            contrast.effect = effects[row];
            contrast.t = effects[row] * side.norm() / std::sqrt(variance);
            contrast.z = normalScoreOf(contrast.t, variances[row].degrees);
        }
    }
    return contrasts;
}

} // namespace tissuary
