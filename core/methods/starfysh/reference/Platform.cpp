#include "core/methods/starfysh/reference/Platform.h"

#include "core/methods/starfysh/reference/Amounts.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

constexpr int mostSpots = 640;
constexpr int blockSize = 80;

/// What is learnt. It is a value, so that a trial can be taken back.
struct Factors {
    RowMatrix amounts;          ///< Spots x profiles: the subtypes, then the free profiles.
    Eigen::RowVectorXf ofGenes; ///< Logarithms.
    RowMatrix ofTypes;          ///< Types x genes.
    RowMatrix free;             ///< Profiles that owe nothing to the reference.
};

class PlatformFit {
public:
    PlatformFit(const Reference& reference, RowMatrix counts, Workers& workers)
        : m_reference(&reference), m_workers(&workers), m_counts(std::move(counts)),
          m_dispersions(0.1F + (0.3F * reference.variation.array())),
          m_types(RowMatrix::Zero(reference.means.rows(), reference.profiles.rows()))
    {
        for (int begin = 0; begin < m_counts.rows(); begin += blockSize)
            m_blocks.emplace_back(m_counts.middleRows(begin, std::min(blockSize, rowCount(m_counts) - begin)),
                                  m_dispersions);
        for (int subtype = 0; subtype < m_types.cols(); ++subtype)
            m_types(reference.typeOf[subtype], subtype) = 1;
        RowMatrix even = m_types;
        normaliseRows(even);
        factors = {.amounts = m_counts.rowwise().sum().cwiseMax(1).lazyProduct(columnMeans(even)),
                   .ofGenes = Eigen::RowVectorXf::Zero(m_counts.cols()),
                   .ofTypes = RowMatrix::Ones(m_types.rows(), m_counts.cols()),
                   .free = RowMatrix(0, m_counts.cols())};
        moveAmounts(20);
        const Eigen::ArrayXf gaps = ((m_counts.colwise().sum().array() + 1) /
                                     (product(factors.amounts.colwise().sum(), reference.profiles).array() + 1))
                                        .log();
        m_variance = std::max(0.0025F, (gaps - gaps.mean()).square().mean());
    }
    Q_DISABLE_COPY_MOVE(PlatformFit)
    ~PlatformFit() = default;

    const Eigen::RowVectorXf& dispersions() const { return m_dispersions; }

    float spread() const { return std::sqrt(m_variance); }

    RowMatrix profiles() const
    {
        RowMatrix all(factors.amounts.cols(), m_counts.cols());
        all.topRows(m_types.cols()) =
            m_reference->profiles.cwiseProduct(rowsOf(factors.ofTypes, m_reference->typeOf)).array().rowwise() *
            factors.ofGenes.array().exp();
        all.bottomRows(factors.free.rows()) = factors.free;
        return all;
    }

    void moveAmounts(int steps)
    {
        const RowMatrix all = profiles();
        m_workers->forBlocks(rowCount(m_counts), blockSize, [&](int begin, int end) {
            for (int step = 0; step < steps; ++step)
                m_blocks[begin / blockSize].step(factors.amounts.middleRows(begin, end - begin), all);
        });
    }

    /// The prior is normal, with the variance that the genes showed at first. However many counts a gene has, its
    /// types' levels differ between the two data sets, so the prior keeps a part of its weight.
    void moveGeneFactors()
    {
        const SpotBlock::Tally counts = tallied();
        const auto observed = (counts.observed.colwise().sum().array() + 1e-3F).eval();
        const auto expected = (counts.expected.colwise().sum().array() + 1e-3F).eval();
        const auto precision = ((1 + (0.05F * expected)) / m_variance).eval();
        factors.ofGenes.array() +=
            (expected * (observed / expected).log() - precision * factors.ofGenes.array()) / (expected + precision);
    }

    void moveTypeFactors()
    {
        const SpotBlock::Tally counts = tallied();
        const RowMatrix expected = counts.expected.cwiseQuotient(factors.ofTypes);
        const float prior = 1 + (0.1F * expected.mean() / m_variance);
        factors.ofTypes = (counts.observed.array() + prior) / (expected.array() + prior);
    }

    void addFreeProfile(const Eigen::RowVectorXf& pooled)
    {
        factors.free.conservativeResize(factors.free.rows() + 1, Eigen::NoChange);
        factors.free.bottomRows(1) = (pooled.array() + 0.05F) / (pooled.array() + 0.05F).sum();
        factors.amounts = sideBySide(factors.amounts, 0.2F * m_counts.rowwise().sum().cwiseMax(1));
        moveAmounts(5);
    }

    /// The pooled counts of the spots that lead the main pattern of counts above what is expected.
    Eigen::RowVectorXf worstFitted() const
    {
        constexpr float widest = 8;
        const RowMatrix means = product(factors.amounts, profiles());
        const auto variances = means.array() + (means.array().square().rowwise() * m_dispersions.array()) + 0.05F;
        RowMatrix excess = ((m_counts - means).array() / variances.sqrt()).max(0).min(widest);
        const RowMatrix depth = centred(m_counts.rowwise().sum().cwiseSqrt()).normalized();
        excess -= product(depth, product(depth, excess, Transpose::Left));
        const Eigen::VectorXf scores = pca(excess, {.components = 1, .iterations = 4}, *m_workers).scores;
        const float side = scores.array().cube().sum() < 0 ? -1 : 1;
        return rowsOf(m_counts, largest(side * scores, std::max(4, rowCount(m_counts) / 25))).colwise().sum();
    }

    /// Whether the last free profile is a type of its own, and no variant or mixture of the reference's: it has
    /// genes of its own, under half the markers' level of any type, and those of all together leave a third of it.
    bool isNewType() const
    {
        constexpr float exclusiveFold = 6;
        constexpr float leastExclusive = 0.01F;
        const Eigen::Index subtypes = m_types.cols();
        const RowMatrix weights = m_types.array().rowwise() * factors.amounts.colwise().sum().head(subtypes).array();
        RowMatrix means = product(weights, profiles().topRows(subtypes));
        normaliseRows(means);
        const Eigen::RowVectorXf own = factors.free.bottomRows(1) / factors.free.bottomRows(1).sum();
        const RowMatrix mask = markerMask(m_reference->markers, columnCount(means));
        const float fullest =
            product(mask, own, Transpose::Right).cwiseQuotient(means.cwiseProduct(mask).rowwise().sum()).maxCoeff();

        // Without the largest, since one gene that comes in bursts is no cell type.
        Eigen::VectorXf exclusive = (own.array() > exclusiveFold * means.colwise().maxCoeff().array()).select(own, 0);
        exclusive(largest(exclusive, 1)).setZero();

        const std::vector<int> genes = markedGenes(mask);
        const Eigen::ArrayXd tops = means(Eigen::indexing::all, genes).colwise().maxCoeff().cast<double>();
        const Eigen::ArrayXd scales = (tops * ((0.5 * tops) + (3 / m_counts.rowwise().sum().mean()))).rsqrt();
        const Eigen::MatrixXd design =
            means(Eigen::indexing::all, genes).transpose().cast<double>().array().colwise() * scales;
        // A gene above every type's level says nothing of how much of them there is.
        const Eigen::VectorXd target = own(genes).transpose().cast<double>().array().min(tops) * scales;
        const double accounted =
            nonNegativeLeastSquares(design.transpose() * design, design.transpose() * target).sum();
        return isLocal() && fullest < 0.5F && accounted < 2.0 / 3 && exclusive.sum() >= leastExclusive;
    }

    Factors factors;

private:
    /// Whether some spots nearly lack the last free profile. Genes that all cells share are everywhere.
    bool isLocal() const
    {
        const Eigen::VectorXf shares = factors.amounts.rightCols(1).cwiseQuotient(m_counts.rowwise().sum().cwiseMax(1));
        return 10 * quantile({shares.begin(), shares.end()}, 0.2) < quantile({shares.begin(), shares.end()}, 0.98);
    }

    /// Types x genes. The free profiles take their step on the way.
    SpotBlock::Tally tallied()
    {
        const RowMatrix all = profiles();
        std::vector<SpotBlock::Tally> parts(m_blocks.size());
        m_workers->forBlocks(rowCount(m_counts), blockSize, [&](int begin, int end) {
            parts[begin / blockSize] =
                m_blocks[begin / blockSize].tally(factors.amounts.middleRows(begin, end - begin), all);
        });
        SpotBlock::Tally sum = std::move(parts.front());
        for (std::size_t part = 1; part < parts.size(); ++part) {
            sum.observed += parts[part].observed;
            sum.expected += parts[part].expected;
        }
        sum.observed.array() *= all.array();
        sum.expected.array() *= all.array();
        const Eigen::Index free = factors.free.rows();
        factors.free.array() *=
            (sum.observed.bottomRows(free).array() + 0.1F) / (sum.expected.bottomRows(free).array() + 0.1F);
        return {.observed = product(m_types, sum.observed.topRows(m_types.cols())),
                .expected = product(m_types, sum.expected.topRows(m_types.cols()))};
    }

    const Reference* m_reference;
    Workers* m_workers;
    RowMatrix m_counts;
    Eigen::RowVectorXf m_dispersions;
    RowMatrix m_types; ///< Types x subtypes: 1 where the subtype is the type's.
    std::vector<SpotBlock> m_blocks;
    float m_variance = 1; ///< Of the logarithms of the genes' factors: near 0 within a platform, and 1 to 4 across.
};

} // namespace

PlatformProfiles fitPlatform(const Reference& reference, const SparseRows& counts, const std::vector<int>& spots,
                             const std::vector<std::vector<int>>& added, std::uint64_t seed, Workers& workers,
                             const Checkpoint& checkpoint)
{
    constexpr int rounds = 15;
    PlatformFit fit(reference, denseRows(counts, Random(seed).sample(spots, mostSpots)), workers);
    int done = 0;
    const auto alternate = [&](void (PlatformFit::*move)(), int steps) {
        for (int round = 0; round < rounds; ++round) {
            checkpoint(done++ / (3.0 * rounds));
            (fit.*move)();
            fit.moveAmounts(steps);
        }
    };
    for (const std::vector<int>& rich : added)
        fit.addFreeProfile(counts.sumOfRows(rich));
    alternate(&PlatformFit::moveGeneFactors, 3);
    // The trial comes before the types' own factors, which would take up a missing type's genes.
    const Factors without = fit.factors;
    fit.addFreeProfile(fit.worstFitted());
    alternate(&PlatformFit::moveGeneFactors, 2);
    if (!fit.isNewType())
        fit.factors = without;
    alternate(&PlatformFit::moveTypeFactors, 1);

    PlatformProfiles result{.profiles = fit.profiles(),
                            .stateOf = reference.typeOf,
                            .amounts = columnMeans(fit.factors.amounts),
                            .dispersions = fit.dispersions(),
                            .spread = fit.spread()};
    for (int free = 0; free < fit.factors.free.rows(); ++free)
        result.stateOf.push_back(rowCount(reference.means) + free);
    return result;
}

} // namespace tissuary::starfysh
