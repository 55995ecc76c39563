#include "core/methods/nsforest/Forest.h"

#include "core/numerics/Statistics.h"
#include <array>
#include <bit>

namespace tissuary::nsforest {
namespace {

constexpr int binCount = 32;
/// A tree draws all cells up to this many. Beyond, it draws fewer with more weight, and the forest still sees them all.
constexpr int mostUnweighted = 4000;

using Bins = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic>;

struct Tally {
    float all = 0;
    float targets = 0;

    /// Half of the Gini impurity, times the size.
    float impurity() const { return targets * (all - targets) / all; }
    void add(const Tally& other)
    {
        all += other.all;
        targets += other.targets;
    }
    Tally without(const Tally& part) const { return {all - part.all, targets - part.targets}; }
};

struct Drawn {
    int row = 0;
    Tally tally;
};

struct Split {
    int gene = -1;
    int lastLeft = 0;
    Tally left{};
    float impurity = HUGE_VALF;
};

/// Takes the best split on one gene if it beats `best`. False if the gene is constant here.
bool improve(Split& best, const Bins& bins, int gene, std::span<const Drawn> node, const Tally& whole)
{
    std::array<Tally, binCount> tallies{};
    std::uint32_t filled = 0;
    const std::uint8_t* column = &bins(0, gene);
    for (const Drawn& drawn : node) {
        tallies[column[drawn.row]].add(drawn.tally);
        filled |= 1U << column[drawn.row];
    }
    const bool varies = !std::has_single_bit(filled);
    for (Tally left; !std::has_single_bit(filled); filled &= filled - 1) {
        const int bin = std::countr_zero(filled);
        left.add(tallies[bin]);
        if (const float impurity = left.impurity() + whole.without(left).impurity(); impurity < best.impurity)
            best = {gene, bin, left, impurity};
    }
    return varies;
}

/// The first `targets` of the rows are the cluster's.
std::vector<Drawn> bootstrap(int rows, int targets, Random& random)
{
    std::vector<Drawn> sample;
    const auto add = [&](int row, int weight) {
        sample.push_back({row, {static_cast<float>(weight), row < targets ? static_cast<float>(weight) : 0}});
    };
    if (rows <= mostUnweighted) {
        std::vector<int> times(rows);
        for (int draw = 0; draw < rows; ++draw)
            ++times[random.below(rows)];
        for (int row = 0; row < rows; ++row) {
            if (times[row] > 0)
                add(row, times[row]);
        }
        return sample;
    }
    const int ofTargets = std::min(targets, mostUnweighted / 4);
    const int ofOthers = std::clamp(4 * targets, mostUnweighted / 16, mostUnweighted / 2);
    for (const auto& [first, count, most] : {std::tuple(0, targets, ofTargets), {targets, rows - targets, ofOthers}}) {
        // A whole weight keeps the tallies exact.
        const int weight = std::max(1, (count + most - 1) / std::max(most, 1));
        for (int draw = 0; draw < count / weight; ++draw)
            add(first + random.below(count), weight);
    }
    return sample;
}

Eigen::ArrayXd growTree(const Bins& bins, int targets, Random random)
{
    std::vector<Drawn> sample = bootstrap(static_cast<int>(bins.rows()) - 1, targets, random);
    Tally root;
    for (const Drawn& drawn : sample)
        root.add(drawn.tally);

    const auto geneCount = static_cast<int>(bins.cols());
    const auto wanted = static_cast<int>(std::sqrt(geneCount));
    std::vector<int> order = indices(geneCount);
    Eigen::ArrayXd gains = Eigen::ArrayXd::Zero(geneCount);
    for (std::vector<std::pair<std::span<Drawn>, Tally>> open{{sample, root}}; !open.empty();) {
        const auto [node, whole] = open.back();
        open.pop_back();
        if (whole.targets == 0 || whole.targets == whole.all)
            continue;
        Split best;
        bool varied = false;
        for (int tried = 0; tried < geneCount && (tried < wanted || !varied); ++tried) {
            std::swap(order[tried], order[tried + random.below(geneCount - tried)]);
            varied = improve(best, bins, order[tried], node, whole) || varied;
        }
        if (best.gene < 0)
            continue;
        gains[best.gene] += whole.impurity() - best.impurity;
        const auto right = std::ranges::partition(
            node, [&](const Drawn& drawn) { return bins(drawn.row, best.gene) <= best.lastLeft; });
        open.emplace_back(node.first(node.size() - right.size()), best.left);
        open.emplace_back(node.last(right.size()), whole.without(best.left));
    }
    return gains / std::max(gains.sum(), 1e-30);
}

} // namespace

Eigen::ArrayXd importancesOf(const std::vector<Gene>& genes, const std::vector<int>& candidates, const CellSides& sides,
                             int trees, Random random, Workers& workers)
{
    // Unused cells share a last row, which is never drawn.
    std::vector<int> rowOf(sides.size(), static_cast<int>(std::ssize(sides) - std::ranges::count(sides, Side::Unused)));
    int rows = 0;
    for (const Side side : {Side::Target, Side::Other}) {
        for (std::size_t cell = 0; cell < sides.size(); ++cell)
            rowOf[cell] = sides[cell] == side ? rows++ : rowOf[cell];
    }
    const auto targets = static_cast<int>(std::ranges::count(sides, Side::Target));
    // Zero has the first bin, and the other values share the rest evenly.
    Bins bins = Bins::Zero(rows + 1, std::ssize(candidates));
    for (int column = 0; column < bins.cols(); ++column) {
        const auto& entries = genes[candidates[column]].entries;
        std::uint8_t* const binOf = &bins(0, column);
        auto entry = entries.begin();
        for (std::size_t bin = 1; entry != entries.end(); ++bin) {
            // Equal values share the bin of the first of them.
            const float last = entries[((bin * entries.size()) - 1) / (binCount - 1)].first;
            const auto end =
                std::partition_point(entry, entries.end(), [last](const auto& each) { return each.first <= last; });
            for (const auto& [value, cell] : std::span(std::exchange(entry, end), end))
                binOf[rowOf[cell]] = static_cast<std::uint8_t>(bin);
        }
    }
    Eigen::ArrayXXd gains(bins.cols(), trees);
    workers.forEach(
        trees, [&, seed = random.bits()](int tree) { gains.col(tree) = growTree(bins, targets, Random(seed, tree)); });
    return gains.rowwise().mean();
}

} // namespace tissuary::nsforest
