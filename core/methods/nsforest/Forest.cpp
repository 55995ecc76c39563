#include "core/methods/nsforest/Forest.h"

#include "core/numerics/Statistics.h"
#include <array>
#include <bit>

namespace tissuary::nsforest {
namespace {

/// A tree draws all cells up to this many. Beyond, it draws fewer with more weight, and the forest still sees them all.
constexpr int mostUnweighted = 4000;

/// For each candidate gene, the bin of each cell.
using Bins = std::vector<const std::uint8_t*>;

/// The weight of some cells, and of the cluster's among them. As halves of one integer they are added at once.
struct Tally {
    std::uint64_t halves = 0;

    static Tally of(std::uint64_t weight, bool isTarget) { return {weight + (isTarget ? weight << 32U : 0)}; }
    float all() const { return static_cast<float>(static_cast<std::int32_t>(halves)); }
    float targets() const { return static_cast<float>(static_cast<std::int32_t>(halves >> 32U)); }
    /// Half of the Gini impurity, times the size.
    float impurity() const { return targets() * (all() - targets()) / all(); }
    void add(const Tally& other) { halves += other.halves; }
    Tally without(const Tally& part) const { return {halves - part.halves}; }
};

struct Drawn {
    int cell = 0;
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
    // Most cells fall in one bin. With two tallies of it in turn, an addition need not wait for the last.
    std::array<std::array<Tally, 2>, binCount> tallies{};
    std::uint32_t filled = 0;
    const std::uint8_t* column = bins[gene];
    // The bins are fetched first, so that the waits for memory overlap.
    std::array<std::uint8_t, mostUnweighted> fetched; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::ranges::transform(node, fetched.begin(), [column](const Drawn& drawn) { return column[drawn.cell]; });
    for (std::size_t i = 0; i < node.size(); ++i) {
        tallies[fetched[i]][i % 2].add(node[i].tally);
        filled |= 1U << fetched[i];
    }
    const auto areSeveral = [&filled] { return (filled & (filled - 1)) != 0; };
    const bool varies = areSeveral();
    for (Tally left; areSeveral(); filled &= filled - 1) {
        const int bin = std::countr_zero(filled);
        for (const Tally& half : tallies[bin])
            left.add(half);
        if (const float impurity = left.impurity() + whole.without(left).impurity(); impurity < best.impurity)
            best = {gene, bin, left, impurity};
    }
    return varies;
}

/// The first `targets` of the cells are the cluster's.
std::vector<Drawn> bootstrap(const std::vector<int>& cells, int targets, Random& random)
{
    const auto rows = static_cast<int>(cells.size());
    std::vector<Drawn> sample;
    sample.reserve(std::min(rows, mostUnweighted));
    const auto add = [&](int row, int weight) { sample.push_back({cells[row], Tally::of(weight, row < targets)}); };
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

Eigen::ArrayXd growTree(const Bins& bins, const std::vector<int>& cells, int targets, Random random)
{
    std::vector<Drawn> sample = bootstrap(cells, targets, random);
    Tally root;
    for (const Drawn& drawn : sample)
        root.add(drawn.tally);

    const auto geneCount = static_cast<int>(bins.size());
    const auto wanted = static_cast<int>(std::sqrt(geneCount));
    std::vector<int> order = indices(geneCount);
    Eigen::ArrayXd gains = Eigen::ArrayXd::Zero(geneCount);
    for (std::vector<std::pair<std::span<Drawn>, Tally>> open{{sample, root}}; !open.empty();) {
        const auto [node, whole] = open.back();
        open.pop_back();
        if (whole.targets() == 0 || whole.targets() == whole.all())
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
            node, [&](const Drawn& drawn) { return bins[best.gene][drawn.cell] <= best.lastLeft; });
        open.emplace_back(node.first(node.size() - right.size()), best.left);
        open.emplace_back(node.last(right.size()), whole.without(best.left));
    }
    return gains / std::max(gains.sum(), 1e-30);
}

} // namespace

Eigen::ArrayXd importancesOf(const std::vector<Gene>& genes, const std::vector<int>& candidates, const CellSides& sides,
                             int trees, Random random, Workers& workers)
{
    std::vector<int> cells;
    for (const Side side : {Side::Target, Side::Other}) {
        for (int cell = 0; cell < std::ssize(sides); ++cell) {
            if (sides[cell] == side)
                cells.push_back(cell);
        }
    }
    const auto targets = static_cast<int>(std::ranges::count(sides, Side::Target));
    std::vector<std::vector<std::uint8_t>> ofRareGenes;
    Bins bins;
    for (const int candidate : candidates) {
        const Gene& gene = genes[candidate];
        bins.push_back((gene.bins.empty() ? ofRareGenes.emplace_back(binsOf(gene, sides.size())) : gene.bins).data());
    }
    Eigen::ArrayXXd gains(std::ssize(bins), trees);
    workers.forEach(trees, [&, seed = random.bits()](int tree) {
        gains.col(tree) = growTree(bins, cells, targets, Random(seed, tree));
    });
    return gains.rowwise().mean();
}

} // namespace tissuary::nsforest
