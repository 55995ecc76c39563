#include "core/methods/biomarkers/RegressionForest.h"

#include "core/numerics/Statistics.h"
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace tissuary::biomarkers {
namespace {

using Node = RegressionForest::Node;
constexpr int binCount = 32;
constexpr int blockSize = 16; ///< Features that are screened side by side.
constexpr int finalists = 8;  ///< Of a node: the features whose every threshold is tried.

using Block = std::array<std::uint8_t, blockSize>;
/// For each block of features, the bins of each sample.
using Bins = std::vector<std::vector<Block>>;

/// Bins are spaced half by rank and half by value, so that the few lines with an extreme value have their own.
Bins binsOf(const RowMatrix& features, Workers& workers)
{
    Bins bins((features.rows() + blockSize - 1) / blockSize, std::vector<Block>(features.cols()));
    workers.forBlocks(rowCount(features), blockSize, [&](int begin, int end) {
        for (int feature = begin; feature < end; ++feature) {
            std::vector<std::pair<float, int>> sorted(features.cols());
            for (int sample = 0; sample < features.cols(); ++sample)
                sorted[sample] = {features(feature, sample), sample};
            std::ranges::sort(sorted);
            const double range = 1.0 * sorted.back().first - sorted.front().first;
            for (std::size_t at = 0, rank = 0; at < sorted.size() && std::isnormal(range); ++at) {
                rank = sorted[at].first > sorted[rank].first ? at : rank;
                const double place = (static_cast<double>(rank) / static_cast<double>(sorted.size())) +
                                     ((1.0 * sorted[at].first - sorted.front().first) / range);
                bins[begin / blockSize][sorted[at].second][feature - begin] =
                    static_cast<std::uint8_t>(place * binCount / 2);
            }
        }
    });
    return bins;
}

/// A sample in a node. Its sum is from the mean of the node, so that single precision is enough.
struct Drawn {
    int sample = 0;
    float weight = 0;
    float sum = 0;
};

/// For each feature of a block, the best gain between two of its bins, over the weight of the node.
void screen(const std::vector<Block>& bins, std::span<const Drawn> node, float whole, float least, float* gains)
{
    struct alignas(8) Tally {
        float weight = 0;
        float sum = 0;
    };
    std::array<std::array<Tally, blockSize>, binCount> tallies{};
    for (const Drawn drawn : node) {
        const Block own = bins[drawn.sample];
#pragma GCC unroll 16
        for (int feature = 0; feature < blockSize; ++feature) {
            Tally& tally = tallies[own[feature]][feature];
            tally = {tally.weight + drawn.weight, tally.sum + drawn.sum};
        }
    }
    using Lanes = Eigen::Array<float, blockSize, 1>;
    Lanes below = Lanes::Zero();
    Lanes sums = Lanes::Zero();
    Lanes best = Lanes::Zero();
    for (const auto& bin : std::span(tallies).first(binCount - 1)) {
        for (int feature = 0; feature < blockSize; ++feature) {
            below[feature] += bin[feature].weight;
            sums[feature] += bin[feature].sum;
        }
        // Weights are whole, so this is 1 where both sides are large enough and at most 0 elsewhere.
        const auto allowed = (below.min(whole - below) - (least - 1)).min(1);
        best = best.max(allowed * sums.square() / (below * (whole - below)).max(1));
    }
    std::ranges::copy(best, gains);
}

/// Grows a tree a level at a time. All features are screened by their bins, and the best few are tried exactly.
class Grower {
public:
    Grower(const RowMatrix& features, const Bins& bins, const Eigen::VectorXf& target, int leastInLeaf, Random random)
        : m_features(features), m_bins(bins), m_target(target), m_least(static_cast<float>(leastInLeaf)),
          m_tried(indices(rowCount(features)))
    {
        std::vector<float> weights(target.size());
        for (int draw = 0; draw < target.size(); ++draw)
            ++weights[random.below(static_cast<int>(target.size()))];
        for (int sample = 0; sample < target.size(); ++sample) {
            if (weights[sample] > 0)
                m_drawn.push_back({.sample = sample, .weight = weights[sample]});
        }
        // Features that split equally well share the credit.
        random.shuffle(m_tried);
    }

    std::vector<Node> grown(int depth)
    {
        add(m_drawn);
        for (int level = 0; level < depth; ++level) {
            const std::vector<Open> open = std::exchange(m_open, {});
            RowMatrix gains(std::ssize(open), std::ssize(m_bins) * blockSize);
            for (Eigen::Index block = 0; block < std::ssize(m_bins); ++block) {
                for (int at = 0; at < gains.rows(); ++at)
                    screen(m_bins[block], open[at].drawn, static_cast<float>(m_nodes[open[at].node].weight), m_least,
                           &gains(at, block * blockSize));
            }
            for (int at = 0; at < gains.rows(); ++at) {
                for (const int place : largest(gains.row(at)(m_tried), finalists))
                    tryFeature(m_tried[place], open[at]);
                split(open[at]);
            }
        }
        return m_nodes;
    }

private:
    struct Open {
        std::size_t node = 0;
        std::span<Drawn> drawn;
    };

    void add(std::span<Drawn> members)
    {
        Node& node = m_nodes.emplace_back();
        for (const Drawn& drawn : members) {
            node.weight += drawn.weight;
            node.sum += 1.0 * drawn.weight * m_target[drawn.sample];
        }
        for (Drawn& drawn : members)
            drawn.sum = static_cast<float>(drawn.weight * (m_target[drawn.sample] - (node.sum / node.weight)));
        if (node.weight >= 2 * m_least)
            m_open.push_back({m_nodes.size() - 1, members});
    }

    void tryFeature(int feature, const Open& open)
    {
        m_sorted.clear();
        for (const Drawn& drawn : open.drawn)
            m_sorted.emplace_back(m_features(feature, drawn.sample), &drawn);
        std::ranges::sort(m_sorted);
        Node& node = m_nodes[open.node];
        double below = 0;
        double sum = 0;
        float last = 0;
        for (const auto& [value, drawn] : m_sorted) {
            const double above = node.weight - below;
            if (std::min(below, above) >= m_least && value > last &&
                sum * sum > (1e-12 + (1.00001 * node.gain / node.weight)) * below * above) {
                node.gain = sum * sum * node.weight / (below * above);
                node.feature = feature;
                node.threshold = std::min(std::midpoint(last, value), std::nextafter(value, last));
            }
            below += drawn->weight;
            sum += drawn->sum;
            last = value;
        }
    }

    void split(const Open& open)
    {
        Node& node = m_nodes[open.node];
        if (node.feature < 0)
            return;
        node.below = static_cast<int>(m_nodes.size());
        const auto above = std::ranges::partition(
            open.drawn, [&](const Drawn& drawn) { return m_features(node.feature, drawn.sample) <= node.threshold; });
        add(open.drawn.first(open.drawn.size() - above.size()));
        add(open.drawn.last(above.size()));
    }

    const RowMatrix& m_features;
    const Bins& m_bins;
    const Eigen::VectorXf& m_target;
    float m_least;
    std::vector<int> m_tried;
    std::vector<Drawn> m_drawn;
    std::vector<std::pair<float, const Drawn*>> m_sorted;
    std::vector<Node> m_nodes;
    std::vector<Open> m_open; ///< The nodes of the next level that are large enough to split.
};

} // namespace

RegressionForest::RegressionForest(const RowMatrix& features, const Eigen::VectorXf& target,
                                   const ForestOptions& options, Workers& workers, const Checkpoint& checkpoint)
    : m_trees(options.trees), m_importances(Eigen::VectorXf::Zero(features.rows()))
{
    constexpr int treesPerRound = 16;
    const Bins bins = binsOf(features, workers);
    for (int first = 0; first < options.trees; first += treesPerRound) {
        checkpoint(static_cast<double>(first) / options.trees);
        workers.forEach(std::min(treesPerRound, options.trees - first), [&](int tree) {
            m_trees[first + tree] =
                Grower(features, bins, target, options.leastInLeaf, Random(options.seed, first + tree))
                    .grown(options.depth);
        });
    }
    for (const std::vector<Node>& tree : m_trees) {
        Eigen::VectorXf gains = Eigen::VectorXf::Zero(features.rows());
        for (const Node& node : tree) {
            if (node.feature >= 0)
                gains[node.feature] += static_cast<float>(node.gain);
        }
        m_importances += gains / std::max(gains.sum(), 1e-30F);
    }
    m_importances /= std::max(m_importances.sum(), 1e-30F);
}

Eigen::VectorXf RegressionForest::predict(const RowMatrix& features) const
{
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(features.cols());
    for (const std::vector<Node>& tree : m_trees) {
        for (int sample = 0; sample < sums.size(); ++sample) {
            const Node* node = tree.data();
            while (node->feature >= 0)
                node = &tree[node->below + (features(node->feature, sample) > node->threshold ? 1 : 0)];
            sums[sample] += node->sum / node->weight;
        }
    }
    return (sums / m_trees.size()).cast<float>();
}

} // namespace tissuary::biomarkers
