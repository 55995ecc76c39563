#include "core/methods/nsforest/Forest.h"

#include "core/numerics/Statistics.h"
#include <array>
#include <bit>

namespace tissuary::nsforest {
namespace {

constexpr int binCount = 32;
/// Of each side. More would not change which genes matter.
constexpr int mostCells = 20000;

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

Eigen::ArrayXd growTree(const Bins& bins, const std::vector<Tally>& rows, Random random)
{
    std::vector<int> times(rows.size());
    for (std::size_t draw = 0; draw < rows.size(); ++draw)
        ++times[random.below(static_cast<int>(rows.size()))];
    std::vector<Drawn> sample;
    Tally root;
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (const auto weight = static_cast<float>(times[row]); weight > 0)
            root.add(sample.emplace_back(Drawn{row, {weight * rows[row].all, weight * rows[row].targets}}).tally);
    }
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

Eigen::ArrayXd importancesOf(const std::vector<Gene>& genes, const std::vector<int>& candidates, const Sides& sides,
                             int trees, Random random, Workers& workers)
{
    std::vector<int> rowOf(sides.size(), -1);
    std::vector<Tally> rows;
    for (const Side side : {Side::Target, Side::Other}) {
        std::vector<int> cells = indices(static_cast<int>(sides.size()));
        std::erase_if(cells, [&](int cell) { return sides[cell] != side; });
        // A whole weight keeps the tallies exact.
        const int weight = 1 + (static_cast<int>(cells.size()) / mostCells);
        for (const int cell : random.sample(cells, static_cast<int>(cells.size()) / weight)) {
            rowOf[cell] = static_cast<int>(rows.size());
            rows.push_back({static_cast<float>(weight), side == Side::Target ? static_cast<float>(weight) : 0});
        }
    }
    // Zero has the first bin, and the other values share the rest evenly.
    Bins bins = Bins::Zero(std::ssize(rows), std::ssize(candidates));
    for (int column = 0; column < bins.cols(); ++column) {
        const auto& entries = genes[candidates[column]].entries;
        std::size_t firstEqual = 0;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            firstEqual = entries[at].first > entries[firstEqual].first ? at : firstEqual;
            if (const int row = rowOf[entries[at].second]; row >= 0)
                bins(row, column) = static_cast<std::uint8_t>(1 + ((binCount - 1) * firstEqual / entries.size()));
        }
    }
    Eigen::ArrayXXd gains(bins.cols(), trees);
    workers.forEach(
        trees, [&, seed = random.bits()](int tree) { gains.col(tree) = growTree(bins, rows, Random(seed, tree)); });
    return gains.rowwise().mean();
}

} // namespace tissuary::nsforest
