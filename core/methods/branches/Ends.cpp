#include "core/methods/branches/Ends.h"

#include "core/numerics/Statistics.h"

namespace tissuary::branches {
namespace {

constexpr std::size_t mostEnds = 12;
constexpr float leastKept = 0.6F;
constexpr float leastPossible = 0.4F;

struct Peak {
    int cell = 0;
    float rise = 0; ///< Above where it joins a higher one.
};

/// The highest first.
std::vector<Peak> peaksOf(const Graph& steps, const Eigen::VectorXf& times)
{
    std::vector<Peak> peaks;
    std::vector<int> joined; // For each peak, the higher one that it has joined, or itself.
    std::vector<int> peakOf(steps.size(), -1);
    const auto top = [&joined](int peak) {
        while (joined[peak] != peak)
            peak = joined[peak];
        return peak;
    };
    for (const int cell : largest(times, static_cast<int>(times.size()))) {
        int& own = peakOf[cell];
        for (const Link& link : steps[cell]) {
            const int other = peakOf[link.to] < 0 ? own : top(peakOf[link.to]);
            if (own >= 0 && other != own) {
                const int lower = std::max(own, other);
                peaks[lower].rise = times[peaks[lower].cell] - times[cell];
                joined[lower] = std::min(own, other);
            }
            own = own < 0 ? other : std::min(own, other);
        }
        if (own < 0) {
            joined.push_back(own = static_cast<int>(peaks.size()));
            peaks.push_back({cell, times[cell]});
        }
    }
    return peaks;
}

/// Whether the cells that lie off `route` as `peak` does are found beside its start, its middle and its end alike.
/// They are then a state that cells enter at any time, as when they divide, and no branch.
bool isState(const RowMatrix& points, const std::vector<int>& route, int peak)
{
    Workers alone;
    const RowMatrix stops = rowsOf(points, route);
    const Neighbours nearest = nearestAmong(points, stops, 1, alone);
    const auto offsetOf = [&](int cell) -> Eigen::RowVectorXf {
        return points.row(cell) - stops.row(nearest.points(cell, 0));
    };
    const Eigen::RowVectorXf direction = offsetOf(peak);
    Eigen::Array3d off(0, 0, 0);
    for (int cell = 0; cell < points.rows(); ++cell) {
        const float along = offsetOf(cell).dot(direction.normalized());
        off[3 * nearest.points(cell, 0) / rowCount(stops)] +=
            along > std::max(0.4F * direction.norm(), 0.8F * nearest.distances(cell, 0)) ? 1 : 0;
    }
    return off.minCoeff() > 0.1 * off.sum();
}

/// The chances of each cell's next step.
Graph movesOf(const Manifold& manifold, const Eigen::VectorXf& times)
{
    Graph moves = manifold.affinities;
    for (int cell = 0; cell < times.size(); ++cell) {
        float squares = 0;
        float sum = 0;
        for (const auto& [to, weight] : moves[cell]) {
            squares += weight * (times[to] - times[cell]) * (times[to] - times[cell]);
            sum += weight;
        }
        const float usual = std::max(std::sqrt(squares / sum), 1e-9F);
        for (Link& move : moves[cell])
            move.weight /= 1 + std::exp(std::min((times[cell] - times[move.to]) / usual, 20.0F));
        // A way off an island.
        for (const Link& step : manifold.steps[cell])
            moves[cell].push_back({step.to, 1e-6F});
        sum = 0;
        for (const Link& move : moves[cell])
            sum += move.weight;
        for (Link& move : moves[cell])
            move.weight /= sum;
    }
    return moves;
}

} // namespace

Ends findEnds(const Manifold& manifold, int root, const std::vector<int>& rootGroup, const Eigen::VectorXf& times)
{
    const RowMatrix& points = manifold.points;
    const auto distancesTo = [&points](int cell) -> Eigen::ArrayXf {
        return (points.rowwise() - points.row(cell)).rowwise().norm();
    };
    std::vector<Peak> peaks = peaksOf(manifold.steps, times);
    const Peak highest = peaks.front();
    std::erase_if(peaks, [&](const Peak& peak) {
        const std::vector<int> cells = manifold.around(peak.cell);
        const auto inRoot = std::ranges::count_if(
            cells, [&rootGroup](int cell) { return std::ranges::binary_search(rootGroup, cell); });
        return times[peak.cell] < times.maxCoeff() / 4 || 2 * inRoot >= std::ssize(cells);
    });
    if (peaks.empty())
        peaks = {highest};
    Eigen::ArrayXf toSkeleton = distancesTo(root);
    const float reach = toSkeleton.maxCoeff() / manifold.noise;
    const std::vector<int> previous = manifold.waysFrom(root, 2).previous;
    std::vector<std::vector<int>> routes; // To the ends that are kept.
    Ends ends{.all = {}, .isFaint = reach < 3};
    while (!peaks.empty() && ends.all.size() < (ends.isFaint ? 1 : mostEnds)) {
        Eigen::VectorXf scores(peaks.size());
        std::ranges::transform(peaks, scores.begin(), [&](const Peak& peak) {
            const auto won = static_cast<float>((distancesTo(peak.cell) < toSkeleton).count());
            return won < 10 ? 0
                            : ((toSkeleton[peak.cell] + peak.rise) / (manifold.noise * std::clamp(reach, 4.0F, 6.0F))) +
                                  (won / static_cast<float>(points.rows()));
        });
        const int best = largest(scores, 1).front();
        if (!ends.all.empty() && scores[best] < leastPossible)
            break;

        std::vector<int> route;
        for (int cell = peaks[best].cell; cell >= 0; cell = previous[cell]) {
            toSkeleton = toSkeleton.min(distancesTo(cell));
            route.push_back(cell);
        }
        const bool kept = routes.empty() || (scores[best] >= leastKept &&
                                             (routes.size() > 1 || (!isState(points, routes.front(), route.front()) &&
                                                                    !isState(points, route, routes.front().front()))));
        ends.all.push_back({route.front(), scores[best], kept});
        if (kept)
            routes.push_back(route);
        peaks.erase(peaks.begin() + best);
    }
    return ends;
}

Eigen::VectorXf arrivalsOf(const Manifold& manifold, const Eigen::VectorXf& times, const std::vector<End>& ends)
{
    Eigen::VectorXf arrivals(ends.size());
    std::ranges::transform(ends, arrivals.begin(),
                           [&](const End& end) { return 0.99F * times(manifold.around(end.cell)).minCoeff(); });
    return arrivals;
}

RowMatrix fatesOf(const Manifold& manifold, const Eigen::VectorXf& times, const std::vector<End>& ends,
                  const Checkpoint& checkpoint)
{
    constexpr int mostSweeps = 400;
    const auto count = static_cast<int>(times.size());
    if (ends.size() == 1)
        return RowMatrix::Ones(count, 1);
    RowMatrix fates = RowMatrix::Zero(count, std::ssize(ends));
    for (int end = 0; end < fates.cols(); ++end)
        fates(manifold.around(ends[end].cell), end).setOnes();
    std::vector<int> order = largest(times, count);
    std::erase_if(order, [&fates](int cell) { return fates.row(cell).any(); });
    const Graph moves = movesOf(manifold, times);
    // Gauss-Seidel. From the latest cell down, one sweep carries the ends' values most of the way.
    Eigen::RowVectorXf sum(fates.cols());
    float change = 1;
    for (int sweep = 0; sweep < mostSweeps && change > 1e-4F; ++sweep) {
        checkpoint(static_cast<double>(sweep) / mostSweeps);
        change = 0;
        for (const int cell : order) {
            sum.setConstant(1e-20F);
            for (const auto& [to, chance] : moves[cell])
                sum += chance * fates.row(to);
            change = std::max(change, (sum - fates.row(cell)).sum());
            fates.row(cell) = sum;
        }
    }
    normaliseRows(fates);
    return fates;
}

} // namespace tissuary::branches
