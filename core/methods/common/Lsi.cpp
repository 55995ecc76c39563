#include "core/methods/common/Lsi.h"

#include "core/numerics/Statistics.h"

namespace tissuary {

std::vector<int> informativeComponents(const RowMatrix& scores, const Eigen::VectorXf& depths)
{
    constexpr double mostDepthCorrelation = 0.75;
    constexpr float aboveTail = 1.15F;
    const Eigen::VectorXf logarithms = depths.array().log1p();
    const Eigen::RowVectorXf sizes = centred(scores).colwise().norm();
    const float tail = sizes.tail((sizes.size() + 3) / 4).mean();
    std::vector<int> kept;
    for (int component = 0; component < scores.cols(); ++component) {
        if (std::abs(correlation(scores.col(component), logarithms)) <= mostDepthCorrelation &&
            (kept.size() < 2 || sizes[component] > aboveTail * tail))
            kept.push_back(component);
    }
    return kept.size() < 2 ? indices(columnCount(scores)) : kept;
}

RowMatrix latentSemantics(const SparseRows& counts, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    Eigen::ArrayXf weights = Eigen::ArrayXf::Zero(counts.columnCount());
    counts.forEachEntry([&weights](int, int peak, float) { ++weights[peak]; });
    weights = (static_cast<float>(1 + counts.rowCount()) / (1 + weights)).log() + 1;
    Eigen::VectorXf depths = Eigen::VectorXf::Zero(counts.rowCount());
    Eigen::VectorXf squares = depths;
    counts.forEachEntry([&](int cell, int peak, float count) {
        depths[cell] += count;
        squares[cell] += std::pow(count * weights[peak], 2.0F);
    });
    const SparseRows weighted = counts.transformed(
        [&](int cell, int peak, float count) { return count * weights[peak] / std::sqrt(squares[cell]); });
    const RowMatrix scores =
        truncatedSvd(weighted, RowMatrix::Zero(counts.rowCount(), 1), RowMatrix::Zero(1, counts.columnCount()),
                     {.components = 40, .seed = seed}, workers, checkpoint)
            .scores;
    // The first is the mean cell, whose score says how little counting noise there is.
    const RowMatrix rest = scores.rightCols(std::max(1, columnCount(scores) - 1));
    return rest(Eigen::indexing::all, informativeComponents(rest, depths));
}

} // namespace tissuary
