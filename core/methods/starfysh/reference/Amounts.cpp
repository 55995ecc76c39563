#include "core/methods/starfysh/reference/Amounts.h"

namespace tissuary::starfysh {
namespace {

constexpr float leastAmount = 1e-6F;

/// A step half as long again as the plain one still converges, and sooner.
void applyRatios(Eigen::Ref<RowMatrix>& amounts, const RowMatrix& ratios)
{
    amounts = (amounts.array() * ratios.array() * ratios.array().sqrt()).max(leastAmount);
}

} // namespace

SpotBlock::SpotBlock(RowMatrix counts, const Eigen::RowVectorXf& dispersions)
    : m_counts(std::move(counts)), m_dispersions(&dispersions), m_weights(2 * m_counts.rows(), m_counts.cols())
{
}

void SpotBlock::weigh(const MatrixView& amounts, const RowMatrix& profiles)
{
    const Eigen::Index spots = m_counts.rows();
    multiply(amounts, profiles, m_weights.bottomRows(spots));
    for (Eigen::Index i = 0; i < spots; ++i) {
        auto means = m_weights.row(spots + i).array();
        auto precisions = m_weights.row(i).array();
        precisions = 1 / ((means * (1 + (m_dispersions->array() * means))) + 1e-12F);
        means *= precisions;
        precisions *= m_counts.row(i).array();
    }
}

void SpotBlock::step(Eigen::Ref<RowMatrix> amounts, const RowMatrix& profiles)
{
    weigh(amounts, profiles);
    const RowMatrix sums = product(m_weights, profiles, Transpose::Right);
    applyRatios(amounts, sums.topRows(amounts.rows()).array() / sums.bottomRows(amounts.rows()).array().max(1e-20F));
}

void SpotBlock::step(Eigen::Ref<RowMatrix> amounts, const RowMatrix& profiles, const MatrixView& prior)
{
    // The prior grows with the root of a spot's information, since errors in the profiles do not fall with depth.
    constexpr float priorWeight = 0.4F;
    weigh(amounts, profiles);
    const RowMatrix sums = product(m_weights, profiles, Transpose::Right);
    const auto expected = sums.bottomRows(amounts.rows()).array();
    const Eigen::ArrayXf strengths = priorWeight * (expected * amounts.array()).rowwise().sum().sqrt();
    const Eigen::ArrayXf rates = strengths / amounts.rowwise().sum().array();
    applyRatios(amounts,
                (sums.topRows(amounts.rows()).array() + ((prior.array() / amounts.array()).colwise() * strengths)) /
                    (expected.colwise() + rates).max(1e-20F));
}

SpotBlock::Tally SpotBlock::tally(const MatrixView& amounts, const RowMatrix& profiles)
{
    weigh(amounts, profiles);
    return {.observed = product(amounts, m_weights.topRows(amounts.rows()), Transpose::Left),
            .expected = product(amounts, m_weights.bottomRows(amounts.rows()), Transpose::Left)};
}

} // namespace tissuary::starfysh
