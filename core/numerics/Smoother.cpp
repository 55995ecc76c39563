#include "core/numerics/Smoother.h"

namespace tissuary {

Smoother::Smoother(const Eigen::VectorXf& times, Eigen::VectorXf sizes)
    : m_steps(times.size()), m_sizes(std::move(sizes))
{
    std::ranges::transform(times, m_steps.begin(), [](float time) { return std::isnan(time) ? -1 : stepOf(time); });
}

RowMatrix Smoother::kernelFor(int observations)
{
    const float width = std::clamp(0.2F * std::pow(static_cast<float>(observations + 1), -0.2F), 0.03F, 0.15F);
    const Eigen::ArrayXf times = Eigen::ArrayXf::LinSpaced(stepCount, 0, 1) / width;
    const RowMatrix exponents = -0.5F * (times.replicate(1, stepCount).rowwise() - times.transpose()).square();
    return (exponents.array() > -12).select(exponents.array().exp(), 0);
}

Smoother::Curves Smoother::curves(const SparseRows& values) const
{
    constexpr float fewestObservations = 3;
    // For each step: how many observations, the sum of their sizes, and the sum of the squares of those.
    RowMatrix exposures = RowMatrix::Zero(stepCount, 3);
    RowMatrix sums = RowMatrix::Zero(stepCount, values.columnCount());
    RowMatrix squares = sums;
    RowMatrix bySize = sums;
    for (int row = 0; row < m_sizes.size(); ++row) {
        const int step = m_steps[row];
        if (step < 0)
            continue;
        exposures(step, 0) += 1;
        exposures(step, 1) += m_sizes[row];
        exposures(step, 2) += m_sizes[row] * m_sizes[row];
        const kernels::Entries entries = values.row(row);
        for (std::size_t at = 0; at < entries.values.size(); ++at) {
            sums(step, entries.columns[at]) += entries.values[at];
            squares(step, entries.columns[at]) += entries.values[at] * entries.values[at];
            bySize(step, entries.columns[at]) += entries.values[at] * m_sizes[row];
        }
    }
    const RowMatrix kernel = kernelFor(static_cast<int>(exposures.col(0).sum()));
    const RowMatrix squared = kernel.cwiseAbs2();
    const RowMatrix near = product(kernel, exposures);
    const Eigen::ArrayXf sizes = (near.col(0).array() < fewestObservations).select(NAN, near.col(1).array());
    Curves curves{.mean = product(kernel, sums).array().colwise() / sizes, .error = {}};
    const auto rates = curves.mean.array();
    const RowMatrix scatter = product(squared, squares).array() - 2 * rates * product(squared, bySize).array() +
                              rates.square().colwise() * product(squared, exposures).col(2).array();
    curves.error = scatter.array().abs().sqrt().colwise() / sizes;
    return curves;
}

} // namespace tissuary
