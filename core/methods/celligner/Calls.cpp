#include "core/methods/celligner/Calls.h"

#include "core/numerics/Statistics.h"

namespace tissuary::celligner {

Calls callsOf(const RowMatrix& points, const std::vector<int>& labels, const QStringList& levels, Workers& workers,
              const Checkpoint& checkpoint)
{
    constexpr int mostVoters = 25;
    std::vector<int> labelled = indices(rowCount(points));
    std::erase_if(labelled, [&labels](int row) { return labels[row] < 0; });
    // Among few samples, 25 would always vote for the largest group.
    const int voters =
        std::clamp(static_cast<int>(std::ssize(labelled) / std::max<qsizetype>(2, levels.size())), 1, mostVoters);
    std::vector<int> alphabetical = indices(static_cast<int>(levels.size()));
    std::ranges::sort(alphabetical, {}, [&levels](int code) { return levels[code]; });

    Calls calls{.labels = {},
                .votes = Eigen::VectorXf(points.rows()),
                .distances = {},
                .nearest = nearestAmong(points, rowsOf(points, labelled), voters + 1, workers, checkpoint)};
    Neighbours& near = calls.nearest;
    for (int row = 0; row < points.rows(); ++row) {
        std::vector<int> votes(levels.size());
        for (int from = 0, to = 0; to < voters; ++from) {
            const int other = labelled[near.points(row, from)];
            if (other == row)
                continue;
            near.distances(row, to) = near.distances(row, from);
            near.points(row, to++) = other;
            ++votes[labels[other]];
        }
        calls.labels.push_back(std::ranges::max(alphabetical, {}, [&votes](int code) { return votes[code]; }));
        calls.votes[row] = static_cast<float>(votes[calls.labels.back()]) / static_cast<float>(voters);
    }
    near.points.conservativeResize(points.rows(), voters);
    near.distances.conservativeResize(points.rows(), voters);
    calls.distances = near.distances.rowwise().mean();
    return calls;
}

Eigen::VectorXf resemblanceOf(const RowMatrix& profiles, const Calls& calls)
{
    Eigen::VectorXf cosines(profiles.rows());
    for (int row = 0; row < profiles.rows(); ++row) {
        Eigen::RowVectorXf theirs = Eigen::RowVectorXf::Zero(profiles.cols());
        for (const int other : calls.nearest.points.row(row))
            theirs += profiles.row(other);
        cosines[row] = theirs.normalized().dot(profiles.row(row).normalized());
    }
    return cosines;
}

} // namespace tissuary::celligner
