#include "core/methods/decipher/Disruption.h"

#include "core/methods/decipher/Path.h"
#include "core/numerics/Statistics.h"
#include <array>

namespace tissuary::decipher {
namespace {

constexpr int basisCount = 5;
constexpr int shuffles = 100;
/// A gene with fewer counts over both paths is not scored.
constexpr float fewestCounts = 20;
/// Rates are raised by that of this many counts around a step, so that the noise of rare genes is not a difference.
constexpr float floorCounts = 3;
constexpr float fewestCellsAtAStep = 4;

/// Compares the two paths' curves for any assignment of the cells to them that keeps each step's numbers.
class Comparison {
public:
    explicit Comparison(const PathCells& cells) : m_cells(&cells), m_steps(cells.times.size())
    {
        std::ranges::transform(cells.times, m_steps.begin(), Smoother::stepOf);
        const RowMatrix kernel =
            Smoother::kernelFor(std::min(cells.firstCount, cells.counts.rowCount() - cells.firstCount));
        RowMatrix sizes = RowMatrix::Zero(stepCount, 2);
        for (int cell = 0; cell < cells.counts.rowCount(); ++cell)
            ++sizes(m_steps[cell], cell < cells.firstCount ? 0 : 1);
        const Eigen::VectorXf fewer = product(kernel, sizes).rowwise().minCoeff();
        m_shared = indices(stepCount);
        std::erase_if(m_shared, [&fewer](int step) { return fewer[step] < fewestCellsAtAStep; });
        m_kernel = rowsOf(kernel, m_shared);
        m_floors = floorCounts / (fewer(m_shared) * cells.totals.mean()).array();
        m_all = smoothedSums(indices(cells.counts.rowCount()));
        m_abundant = largest(m_all.leftCols(m_all.cols() - 1).colwise().sum(), 300);
    }

    const std::vector<int>& sharedSteps() const { return m_shared; }

    std::vector<int> shuffledFirst(Random random) const
    {
        std::vector<int> first;
        for (std::vector<int>& members : membersOf(m_steps, stepCount)) {
            const auto count = std::ranges::lower_bound(members, m_cells->firstCount) - members.begin();
            random.shuffle(members);
            first.insert(first.end(), members.begin(), members.begin() + count);
        }
        return first;
    }

    /// Shared steps x genes, for each path, with the floor added.
    std::array<RowMatrix, 2> rates(const std::vector<int>& first) const
    {
        std::array<RowMatrix, 2> rates{smoothedSums(first), {}};
        rates[1] = (m_all - rates[0]).cwiseMax(0);
        for (RowMatrix& side : rates)
            side = (side.leftCols(side.cols() - 1).array().colwise() / side.rightCols<1>().array().max(1)).eval();
        // A few strong genes change every other's share of the total, which is no change in those.
        for (int step = 0; step < m_kernel.rows(); ++step) {
            const Eigen::RowVectorXf ratios = (rates[1].row(step)(m_abundant).array() + m_floors[step]) /
                                              (rates[0].row(step)(m_abundant).array() + m_floors[step]);
            rates[1].row(step) /= static_cast<float>(median({ratios.begin(), ratios.end()}));
        }
        for (RowMatrix& side : rates)
            side.colwise() += m_floors;
        return rates;
    }

    /// For each gene, the mean square of the logarithm of the two curves' ratio.
    Eigen::RowVectorXf distances(const std::vector<int>& first) const
    {
        const std::array<RowMatrix, 2> both = rates(first);
        return columnMeans((both[1].array() / both[0].array()).log().square());
    }

private:
    /// The last column holds the cells' totals.
    RowMatrix smoothedSums(const std::vector<int>& cells) const
    {
        RowMatrix sums = RowMatrix::Zero(stepCount, m_cells->counts.columnCount() + 1);
        for (const int cell : cells) {
            float* row = sums.row(m_steps[cell]).data();
            const kernels::Entries entries = m_cells->counts.row(cell);
            for (std::size_t at = 0; at < entries.values.size(); ++at)
                row[entries.columns[at]] += entries.values[at];
            row[sums.cols() - 1] += m_cells->totals[cell];
        }
        return product(m_kernel, sums);
    }

    const PathCells* m_cells;
    std::vector<int> m_steps;
    std::vector<int> m_shared;
    RowMatrix m_kernel;
    Eigen::VectorXf m_floors;
    RowMatrix m_all;
    std::vector<int> m_abundant;
};

/// Factors `patterns` (steps x curves) into non-negative `bases` and weights. Returns curves x bases, adding up to one.
RowMatrix decomposed(const RowMatrix& patterns, RowMatrix& bases, const Checkpoint& checkpoint)
{
    constexpr int rounds = 150;
    const Eigen::ArrayXf times = Eigen::ArrayXf::LinSpaced(patterns.rows(), 0, basisCount - 1);
    bases.resize(basisCount, patterns.rows());
    for (int basis = 0; basis < basisCount; ++basis)
        bases.row(basis) = (-(times - static_cast<float>(basis)).square()).exp() + 0.01F;
    RowMatrix weights = RowMatrix::Ones(patterns.cols(), basisCount);
    const RowMatrix curves = patterns.transpose();
    for (int round = 0; round < rounds; ++round) {
        checkpoint(static_cast<double>(round) / rounds);
        weights.array() *= product(curves, bases, Transpose::Right).array() /
                           product(weights, product(bases, bases, Transpose::Right)).array();
        weights = weights.cwiseMax(1e-6F);
        bases.array() *= product(weights, curves, Transpose::Left).array() /
                         product(product(weights, weights, Transpose::Left), bases).array();
        bases = bases.cwiseMax(1e-6F);
    }
    const Eigen::VectorXf peaks = bases.rowwise().maxCoeff();
    bases.array().colwise() /= peaks.array();
    weights.array().rowwise() *= peaks.transpose().array();
    normaliseRows(weights);
    return weights;
}

/// `distances` has the observed row first. Each gene's are standardised, so that the genes can share their null.
void test(Disruption& result, const RowMatrix& distances, const std::vector<int>& scored)
{
    RowMatrix standard = centred(distances(Eigen::indexing::all, scored).array().pow(1.0F / 3));
    standard.array().rowwise() /= (standard.colwise().squaredNorm() / standard.rows()).array().sqrt().max(1e-9F).eval();
    std::vector<float> null(standard.data() + standard.cols(), standard.data() + standard.size());
    std::ranges::sort(null);
    for (int j = 0; j < standard.cols(); ++j) {
        const int gene = scored[j];
        const Eigen::ArrayXf roots = distances.col(gene).tail(shuffles).array().pow(1.0F / 3);
        result.z[gene] = (std::cbrt(distances(0, gene)) - roots.mean()) /
                         std::max(std::sqrt((roots - roots.mean()).square().mean()), 1e-6F);
        result.combined[gene] =
            std::sqrt(std::max(0.0F, distances(0, gene) - distances.col(gene).tail(shuffles).mean()));
        result.p[gene] = static_cast<double>(1 + (null.end() - std::ranges::lower_bound(null, standard(0, j)))) /
                         static_cast<double>(1 + null.size());
    }
}

} // namespace

std::optional<Disruption> disruptionOf(const PathCells& cells, std::uint64_t seed, Workers& workers,
                                       const Checkpoint& checkpoint)
{
    const Comparison comparison(cells);
    const int genes = cells.counts.columnCount();
    const Eigen::RowVectorXf sums = cells.counts.sumOfRows(indices(cells.counts.rowCount()));
    std::vector<int> scored = indices(genes);
    std::erase_if(scored, [&sums](int gene) { return sums[gene] < fewestCounts; });
    if (std::ssize(comparison.sharedSteps()) < basisCount || scored.empty())
        return std::nullopt;
    const Eigen::VectorXf zeros = Eigen::VectorXf::Zero(genes);
    Disruption result{.bases = RowMatrix::Constant(basisCount, stepCount, NAN),
                      .shape = zeros,
                      .change = zeros,
                      .combined = zeros,
                      .z = zeros,
                      .p = std::vector<double>(genes, NAN)};

    RowMatrix distances(1 + shuffles, genes);
    distances.row(0) = comparison.distances(indices(cells.firstCount));
    constexpr int perRound = 10;
    for (int done = 0; done < shuffles; done += perRound) {
        checkpoint(0.8 * done / shuffles);
        workers.forEach(perRound, [&](int i) {
            distances.row(1 + done + i) = comparison.distances(comparison.shuffledFirst(Random(seed, done + i)));
        });
    }
    test(result, distances, scored);

    const std::array<RowMatrix, 2> rates = comparison.rates(indices(cells.firstCount));
    const auto count = std::ssize(scored);
    RowMatrix patterns(rates[0].rows(), 2 * count);
    patterns << rates[0](Eigen::indexing::all, scored), rates[1](Eigen::indexing::all, scored);
    const Eigen::RowVectorXf levels = columnMeans(patterns);
    RowMatrix bases;
    const RowMatrix weights =
        decomposed(patterns.array().rowwise() / levels.array(), bases, partOf(checkpoint, 0.8, 1));
    result.bases(Eigen::indexing::all, comparison.sharedSteps()) = bases;
    result.shape(scored) = (weights.topRows(count) - weights.bottomRows(count)).rowwise().norm();
    result.change(scored) = (levels.tail(count).array() / levels.head(count).array()).log().transpose();
    return result;
}

} // namespace tissuary::decipher
