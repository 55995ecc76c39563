#include "core/numerics/embedding/Consensus.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Pca.h"

#include <algorithm>
#include <array>

namespace tissuary {
namespace {

using Labels = std::vector<int>;

constexpr std::array dimensions{6, 9, 12, 15};
constexpr std::array mixtureSizes{5, 7, 9, 11};
constexpr int starts = 2;
constexpr int redraws = 20;

/// The mixtures grow in proportion when more clusters are asked for than they would resolve.
std::vector<Labels> fitsOf(const std::vector<RowMatrix>& views, const ConsensusOptions& options, Workers& workers,
                           const Checkpoint& checkpoint)
{
    std::vector<RowMatrix> scores(views.size());
    std::ranges::transform(views, scores.begin(), [](const RowMatrix& view) {
        return principalScores(view, std::min(dimensions.back(), columnCount(view)));
    });
    const double growth = std::max(1.0, options.clusters.value_or(0) / 10.0);
    const std::size_t perView = dimensions.size() * mixtureSizes.size();
    std::vector<Labels> fits(views.size() * perView * starts);
    workers.forEach(static_cast<int>(fits.size()), checkpoint, [&](int fit) {
        const RowMatrix& all = scores[fit / perView % views.size()];
        const int kept = std::min(dimensions[fit % perView / mixtureSizes.size()], columnCount(all));
        fits[fit] = gaussianMixture(all.leftCols(kept),
                                    {.clusters = static_cast<int>(growth * mixtureSizes[fit % mixtureSizes.size()]),
                                     .starts = 1,
                                     .steps = 24,
                                     .mostFittedPoints = 3000,
                                     .seed = Random(options.seed, fit).bits()},
                                    workers);
    });
    return fits;
}

/// The points in small groups that nearly all fits keep together, which stand for them in the linkage.
class Linkage {
public:
    Linkage(const std::vector<Labels>& fits, int groups, std::uint64_t seed, Workers& workers)
    {
        for (const Labels& fit : fits)
            m_offsets.push_back(m_offsets.back() + std::ranges::max(fit) + 1);
        m_memberships.setZero(std::ssize(fits.front()), m_offsets.back());
        for (std::size_t fit = 0; fit < fits.size(); ++fit) {
            for (int point = 0; point < m_memberships.rows(); ++point)
                m_memberships(point, m_offsets[fit] + fits[fit][point]) = 1;
        }
        const Labels small =
            kMeans(m_memberships, {.clusters = groups, .starts = 1, .steps = 5, .seed = seed}, workers);
        m_sums.setZero(std::ranges::max(small) + 1, m_memberships.cols());
        for (int point = 0; point < m_memberships.rows(); ++point)
            m_sums.row(small[point]) += m_memberships.row(point);
    }

    /// Each fit counts `times` times. Each point goes to the cluster with whose members it is together most often.
    Labels cut(int clusters, const std::vector<int>& times) const
    {
        Eigen::RowVectorXf weights(m_memberships.cols());
        for (std::size_t fit = 0; fit < times.size(); ++fit)
            weights.segment(m_offsets[fit], m_offsets[fit + 1] - m_offsets[fit]).setConstant(times[fit]);
        RowMatrix sums = m_sums;
        Eigen::VectorXf sizes = sums.leftCols(m_offsets[1]).rowwise().sum();
        RowMatrix together = product(sums.array().rowwise() * weights.array(), sums, Transpose::Right);
        std::vector<int> left = indices(rowCount(sums));
        while (std::ssize(left) > clusters) {
            RowMatrix means = together(left, left).cwiseQuotient(sizes(left).lazyProduct(sizes(left).transpose()));
            means.diagonal().setConstant(-1);
            int kept = 0;
            int joined = 0;
            means.maxCoeff(&kept, &joined);
            together.row(left[kept]) += together.row(left[joined]);
            together.col(left[kept]) += together.col(left[joined]);
            sums.row(left[kept]) += sums.row(left[joined]);
            sizes[left[kept]] += sizes[left[joined]];
            left.erase(left.begin() + joined);
        }
        const RowMatrix centres =
            (rowsOf(sums, left).array().colwise() / sizes(left).array()).rowwise() * weights.array();
        const RowMatrix likeness = product(m_memberships, centres, Transpose::Right);
        Labels labels(likeness.rows());
        for (int point = 0; point < likeness.rows(); ++point)
            likeness.row(point).maxCoeff(&labels[point]);
        return byFallingSize(std::move(labels));
    }

private:
    std::vector<int> m_offsets{0}; ///< Where each fit's clusters begin among the columns.
    RowMatrix m_memberships;       ///< Points x the clusters of all fits.
    RowMatrix m_sums;              ///< Of the points of each small group.
};

/// For each point, Jaccard's index of its two clusters.
Eigen::VectorXf overlapsOf(const Labels& first, const Labels& second)
{
    RowMatrix shared = RowMatrix::Zero(std::ranges::max(first) + 1, std::ranges::max(second) + 1);
    for (std::size_t point = 0; point < first.size(); ++point)
        ++shared(first[point], second[point]);
    const RowMatrix either = ((-shared).colwise() + shared.rowwise().sum()).rowwise() + shared.colwise().sum();
    Eigen::VectorXf overlaps(first.size());
    for (int point = 0; point < overlaps.size(); ++point)
        overlaps[point] = shared(first[point], second[point]) / either(first[point], second[point]);
    return overlaps;
}

} // namespace

Consensus consensusOf(const std::vector<RowMatrix>& views, const ConsensusOptions& options, Workers& workers,
                      const Checkpoint& checkpoint)
{
    const std::vector<Labels> fits = fitsOf(views, options, workers, partOf(checkpoint, 0, 0.8));
    const Linkage linkage(fits, std::max(60, 4 * options.clusters.value_or(0)), options.seed, workers);
    const int fewest = options.clusters.value_or(std::min(options.fewest, options.most));
    std::vector<Labels> cuts(options.clusters.value_or(options.most) - fewest + 1);
    Eigen::VectorXf agreements = Eigen::VectorXf::Zero(std::ssize(cuts));
    workers.forEach(static_cast<int>(cuts.size()), partOf(checkpoint, 0.8, 0.9), [&](int more) {
        cuts[more] = linkage.cut(fewest + more, std::vector<int>(fits.size(), 1));
        for (const Labels& fit : fits)
            agreements[more] += static_cast<float>(adjustedRandIndex(cuts[more], fit));
    });
    const auto enough =
        std::ranges::find_if(agreements, [&](float each) { return each >= 0.95F * agreements.maxCoeff(); });
    Consensus consensus{.clusters = cuts[enough == agreements.end() ? 0 : enough - agreements.begin()],
                        .stability = {}};

    RowMatrix overlaps(redraws, std::ssize(consensus.clusters));
    workers.forEach(redraws, partOf(checkpoint, 0.9, 1), [&](int draw) {
        Random random(options.seed, fits.size() + draw);
        std::vector<int> times(fits.size());
        for (std::size_t fit = 0; fit < fits.size(); ++fit)
            ++times[random.below(static_cast<int>(fits.size()))];
        overlaps.row(draw) =
            overlapsOf(consensus.clusters, linkage.cut(std::ranges::max(consensus.clusters) + 1, times));
    });
    consensus.stability = columnMeans(overlaps);
    return consensus;
}

} // namespace tissuary
