#include "core/numerics/embedding/Harmony.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include <algorithm>

namespace tissuary {
namespace {

constexpr int rounds = 8;
constexpr int stepsPerRound = 4;
constexpr int blocksPerStep = 20;
constexpr float softness = 0.1F;
/// How many cells' worth of belief holds a batch's shift in a cluster to zero.
constexpr float ridge = 1;

RowMatrix unitRows(const RowMatrix& points)
{
    return points.array().colwise() / points.rowwise().norm().array().max(1e-9F);
}

class SoftClusters {
public:
    SoftClusters(const std::vector<int>& start, const std::vector<int>& batches)
        : m_batches(&batches), m_memberships(RowMatrix::Zero(std::ssize(start), std::ranges::max(start) + 1)),
          m_sizes(RowMatrix::Zero(std::ranges::max(batches) + 1, m_memberships.cols()))
    {
        for (int point = 0; point < m_memberships.rows(); ++point)
            m_sizes(batches[point], start[point]) += m_memberships(point, start[point]) = 1;
        m_batchShares = m_sizes.rowwise().sum() / m_sizes.sum();
    }

    /// Points move in blocks, each against the mixing that the others give.
    void step(const RowMatrix& units, bool pressHard, Random& random)
    {
        const RowMatrix centres = unitRows(product(m_memberships, units, Transpose::Left));
        std::vector<int> order = indices(rowCount(units));
        random.shuffle(order);
        for (std::size_t part = 0; part < blocksPerStep; ++part) {
            const std::span block(order.begin() + (part * order.size() / blocksPerStep),
                                  order.begin() + ((part + 1) * order.size() / blocksPerStep));
            for (const int point : block)
                m_sizes.row((*m_batches)[point]) -= m_memberships.row(point);
            m_sizes = m_sizes.cwiseMax(0);
            const RowMatrix expected = m_batchShares.lazyProduct(m_sizes.colwise().sum());
            RowMatrix welcome = ((expected.array() + 1) / (m_sizes.array() + expected.array() + 1)).square();
            if (pressHard)
                welcome = welcome.cwiseAbs2();
            const RowMatrix likeness =
                ((product(rowsOf(units, block), centres, Transpose::Right).array() - 1) * (2 / softness)).exp();
            for (int i = 0; i < likeness.rows(); ++i) {
                auto row = m_memberships.row(block[i]);
                row = likeness.row(i).cwiseProduct(welcome.row((*m_batches)[block[i]]));
                row /= row.sum();
                m_sizes.row((*m_batches)[block[i]]) += row;
            }
        }
    }

    RowMatrix corrected(const RowMatrix& points) const
    {
        const std::vector<std::vector<int>> members = membersOf(*m_batches, rowCount(m_sizes));
        const RowMatrix weights = (m_sizes.array() + ridge).inverse();
        std::vector<RowMatrix> sums;
        RowMatrix means = RowMatrix::Zero(m_memberships.cols(), points.cols());
        for (int batch = 0; batch < m_sizes.rows(); ++batch) {
            sums.push_back(
                product(rowsOf(m_memberships, members[batch]), rowsOf(points, members[batch]), Transpose::Left));
            means.array() += sums.back().array().colwise() * weights.row(batch).transpose().array();
        }
        means.array().colwise() /= m_sizes.cwiseProduct(weights).colwise().sum().transpose().array().max(1e-9F);
        RowMatrix result = points;
        for (int batch = 0; batch < m_sizes.rows(); ++batch) {
            const RowMatrix shifts =
                (sums[batch].array() - means.array().colwise() * m_sizes.row(batch).transpose().array()).colwise() *
                weights.row(batch).transpose().array();
            result(members[batch], Eigen::indexing::all) -= product(rowsOf(m_memberships, members[batch]), shifts);
        }
        return result;
    }

private:
    const std::vector<int>* m_batches;
    RowMatrix m_memberships; ///< Points x clusters.
    RowMatrix m_sizes;       ///< Batches x clusters.
    Eigen::VectorXf m_batchShares;
};

} // namespace

RowMatrix harmonised(const RowMatrix& points, const std::vector<int>& batches, const HarmonyOptions& options,
                     Workers& workers, const Checkpoint& checkpoint)
{
    RowMatrix result = points;
    const std::uint64_t seed = options.seed;
    const int count = options.clusters > 0 ? options.clusters : std::clamp(rowCount(points) / 30, 1, 100);
    SoftClusters clusters(
        kMeans(unitRows(points), {.clusters = count, .starts = 2, .steps = 15, .seed = seed}, workers), batches);
    Random random(seed);
    for (int round = 0; round < rounds; ++round) {
        const RowMatrix units = unitRows(result);
        for (int step = 0; step < stepsPerRound; ++step) {
            checkpoint((round + (static_cast<double>(step) / stepsPerRound)) / rounds);
            clusters.step(units, options.pressHard, random);
        }
        result = clusters.corrected(points);
    }
    return result;
}

} // namespace tissuary
