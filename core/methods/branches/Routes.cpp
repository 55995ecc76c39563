#include "core/methods/branches/Routes.h"

#include "core/methods/branches/Ends.h"
#include "core/methods/branches/Tree.h"
#include "core/numerics/Statistics.h"

namespace tissuary::branches {
namespace {

/// For each cell, whether it lies on a branch that leads to the cells `goal`, or on from them.
std::vector<bool> onTheWay(const Manifold& manifold, int root, const std::vector<int>& rootGroup,
                           const std::vector<int>& goal)
{
    Eigen::VectorXf times = manifold.waysFrom(root, 1).costs;
    std::vector<End> ends = findEnds(manifold, root, rootGroup, times).all;
    std::erase_if(ends, std::not_fn(&End::kept));
    times /= std::max(times.maxCoeff(), 1e-9F);
    const RowMatrix fates = fatesOf(manifold, times, ends, unwatched);
    const Tree tree(times, fates, arrivalsOf(manifold, times, ends));
    const auto segmentOf = [&](int cell) { return tree.segmentOf(times[cell], fates.row(cell)); };
    std::vector<bool> allowed(times.size());
    // The group that is aimed at may lie on several branches.
    for (int aim = 0; aim < std::ssize(tree.segments()); ++aim) {
        if (5 * std::ranges::count(goal, aim, segmentOf) < std::ssize(goal))
            continue;
        for (int cell = 0; cell < times.size(); ++cell)
            allowed[cell] = allowed[cell] || tree.leadsTo(segmentOf(cell), aim) || tree.leadsTo(aim, segmentOf(cell));
    }
    return allowed;
}

} // namespace

Route routeBetween(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& from,
                   bool fromMiddle, const std::vector<int>& to, Workers& workers)
{
    const std::vector<int> followed = Random(1).sample(offered, mostFollowed);
    const RowMatrix sample = rowsOf(space, followed);
    const auto placesOf = [&](const std::vector<int>& cells) {
        const Neighbours nearest = nearestAmong(rowsOf(space, cells), sample, 1, workers);
        return std::vector<int>(nearest.points.data(), nearest.points.data() + nearest.points.size());
    };
    const Manifold manifold(sample, workers);
    std::vector<int> group = placesOf(Random(1).sample(from, mostFollowed));
    std::ranges::sort(group);
    const std::vector<int> goal = placesOf(Random(1).sample(to, mostFollowed));
    const int middle = manifold.middleOf(group);
    const std::vector<bool> allowed =
        offered.size() < 100 ? std::vector(followed.size(), true) : onTheWay(manifold, middle, group, goal);

    const auto farEndOf = [&](const std::vector<int>& cells, int seenFrom) {
        std::vector<int> body = manifold.bodyOf(cells);
        if (std::ranges::any_of(body, [&allowed](int cell) { return allowed[cell]; }))
            std::erase_if(body, [&allowed](int cell) { return !allowed[cell]; });
        // Not quite the farthest, so that no outlier is taken.
        return body[largest(manifold.waysFrom(seenFrom, 1).costs(body), 1 + (static_cast<int>(body.size()) / 30))
                        .back()];
    };
    const int start = fromMiddle ? middle : farEndOf(group, manifold.middleOf(goal));
    const std::vector<int> previous = manifold.waysFrom(start, 2).previous;
    Route route;
    for (int stop = farEndOf(goal, start); stop >= 0; stop = previous[stop])
        route.stops.insert(route.stops.begin(), followed[stop]);
    const std::vector<int> places = placesOf(offered);
    for (std::size_t at = 0; at < offered.size(); ++at) {
        if (allowed[places[at]])
            route.cells.push_back(offered[at]);
    }
    route.cells = route.cells.size() < 20 ? offered : route.cells;
    return route;
}

} // namespace tissuary::branches
