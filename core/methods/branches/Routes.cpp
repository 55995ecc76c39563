#include "core/methods/branches/Routes.h"

#include "core/methods/branches/Ends.h"
#include "core/methods/branches/Tree.h"
#include "core/numerics/Statistics.h"

namespace tissuary::branches {

std::vector<int> onTheWay(const RowMatrix& space, const std::vector<int>& offered, const std::vector<int>& from,
                          const std::vector<int>& to, Workers& workers)
{
    if (offered.size() < 100)
        return offered;
    const RowMatrix sample = rowsOf(space, Random(1).sample(offered, mostFollowed));
    const auto placesOf = [&](const std::vector<int>& cells) {
        const Neighbours nearest = nearestAmong(rowsOf(space, cells), sample, 1, workers);
        return std::vector<int>(nearest.points.data(), nearest.points.data() + nearest.points.size());
    };
    const Manifold manifold(sample, workers);
    std::vector<int> group = placesOf(Random(1).sample(from, mostFollowed));
    std::ranges::sort(group);
    const int root = manifold.middleOf(group);
    Eigen::VectorXf times = manifold.waysFrom(root, 1).costs;
    std::vector<End> ends = findEnds(manifold, root, group, times).all;
    std::erase_if(ends, std::not_fn(&End::kept));
    times /= std::max(times.maxCoeff(), 1e-9F);
    const RowMatrix fates = fatesOf(manifold, times, ends, unwatched);
    const Tree tree(times, fates, arrivalsOf(manifold, times, ends));
    const auto segmentOf = [&](int place) { return tree.segmentOf(times[place], fates.row(place)); };
    // The group that is aimed at may lie on several branches.
    const std::vector<int> goal = placesOf(Random(1).sample(to, mostFollowed));
    std::vector<bool> allowed(tree.segments().size());
    for (int aim = 0; aim < std::ssize(allowed); ++aim) {
        for (int segment = 0;
             segment < std::ssize(allowed) && 5 * std::ranges::count(goal, aim, segmentOf) >= std::ssize(goal);
             ++segment)
            allowed[segment] = allowed[segment] || tree.leadsTo(segment, aim) || tree.leadsTo(aim, segment);
    }
    const std::vector<int> places = placesOf(offered);
    std::vector<int> kept;
    for (std::size_t at = 0; at < offered.size(); ++at) {
        if (allowed[segmentOf(places[at])])
            kept.push_back(offered[at]);
    }
    return kept.size() < 20 ? offered : kept;
}

} // namespace tissuary::branches
