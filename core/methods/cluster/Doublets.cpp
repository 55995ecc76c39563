#include "core/methods/cluster/Doublets.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"

namespace tissuary::cluster {

Eigen::VectorXf doubletScores(const Phenotypes& phenotypes, const std::vector<int>& samples, std::uint64_t seed,
                              Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int mostCompared = 8000;
    constexpr float expectedShare = 0.06F;
    const SparseRows& values = phenotypes.values();
    Random random(seed);
    const std::vector<int> some = random.sample(indices(values.rowCount()), mostCompared);
    const std::vector<std::vector<int>> members = membersOf(samples, std::ranges::max(samples) + 1);
    SparseRows::Pattern pattern{.columnCount = values.columnCount(), .offsets = {0}, .columns = {}};
    std::vector<float> sums;
    Eigen::VectorXf totals(some.size());
    for (int i = 0; i < totals.size(); ++i) {
        const std::vector<int>& mates = members[samples[some[i]]];
        const std::array pair{some[i], mates[random.below(static_cast<int>(mates.size()))]};
        const Eigen::RowVectorXf sum = values.sumOfRows(pair);
        for (int gene = 0; gene < sum.size(); ++gene) {
            if (sum[gene] != 0) {
                pattern.columns.push_back(gene);
                sums.push_back(sum[gene]);
            }
        }
        pattern.offsets.push_back(std::ssize(sums));
        totals[i] = phenotypes.totals()(pair).sum();
    }
    const RowMatrix cells = phenotypes.project(values, phenotypes.totals(), workers);
    RowMatrix compared(2 * totals.size(), cells.cols());
    compared << rowsOf(cells, some), phenotypes.project({std::move(pattern), std::move(sums)}, totals, workers);
    const Neighbours near =
        nearestAmong(cells, compared, static_cast<int>(std::sqrt(some.size())) + 1, workers, checkpoint);
    const Eigen::ArrayXf made =
        ((near.points.array() >= static_cast<int>(some.size())).cast<float>().rowwise().sum() + 1) /
        (near.points.cols() + 2);
    return expectedShare * made / (expectedShare * made + (1 - expectedShare) * (1 - made));
}

} // namespace tissuary::cluster
