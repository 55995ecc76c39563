#include "core/methods/biomarkers/RegressionForest.h"

#include "core/numerics/Statistics.h"
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace tissuary::biomarkers {
namespace {

using Node = RegressionForest::Node;
/// The samples with their values of one feature, rising.
using Order = std::vector<std::pair<int, float>>;

/// Grows a tree a level at a time, with one pass through each feature's sorted samples for all the nodes of the level.
class Grower {
public:
    Grower(const RowMatrix& features, const std::vector<Order>& orders, const Eigen::VectorXf& target, int leastInLeaf,
           Random random)
        : m_features(features), m_orders(orders), m_target(target), m_least(leastInLeaf), m_weights(target.size()),
          m_places(target.size()), m_tried(indices(rowCount(features))), m_drawn(target.size())
    {
        for (int draw = 0; draw < target.size(); ++draw) {
            const int sample = random.below(static_cast<int>(target.size()));
            ++m_weights[sample];
            m_nodes[0].sum += target[sample];
            ++m_nodes[0].weight;
        }
        // Features that split equally well share the credit.
        random.shuffle(m_tried);
    }

    std::vector<Node> grown(int depth)
    {
        for (int level = 0; level < depth && m_first < std::ssize(m_nodes); ++level) {
            prepareLevel();
            for (const int feature : m_tried)
                tryFeature(feature);
            split();
        }
        return m_nodes;
    }

private:
    /// A sample in this level. Its sum is from the mean of its node, so that single precision is enough.
    struct Drawn {
        int open = -1; ///< Its node among `m_running`, or -1 if it is out of the bag or in a leaf.
        float weight = 0;
        float sum = 0;
    };
    struct Running {
        float weight = 0;
        float sum = 0;
        float last = 0;
        float whole = 0;
        float best = 0; ///< The gain to beat, over the weight of the node.
    };

    void prepareLevel()
    {
        m_running.assign(m_nodes.size() - m_first, {});
        for (int sample = 0; sample < m_target.size(); ++sample) {
            const Node& node = m_nodes[m_places[sample]];
            const bool open = m_places[sample] >= m_first && m_weights[sample] > 0 && node.weight >= 2 * m_least;
            m_drawn[sample] = {open ? m_places[sample] - m_first : -1, static_cast<float>(m_weights[sample]),
                               static_cast<float>(m_weights[sample] * (m_target[sample] - (node.sum / node.weight)))};
            if (open)
                m_running[m_drawn[sample].open] = {.whole = static_cast<float>(node.weight), .best = 1e-12F};
        }
    }

    void tryFeature(int feature)
    {
        // Gathered without a branch, which would be guessed wrong half of the time.
        m_open.resize(m_orders[feature].size());
        std::size_t count = 0;
        for (const auto& entry : m_orders[feature]) {
            m_open[count] = entry;
            count += m_drawn[entry.first].open >= 0 ? 1 : 0;
        }
        for (Running& running : m_running)
            running.weight = running.sum = 0;
        for (const auto& [sample, value] : std::span(m_open).first(count)) {
            const Drawn& drawn = m_drawn[sample];
            Running& below = m_running[drawn.open];
            const float above = below.whole - below.weight;
            if (below.sum * below.sum > below.best * below.weight * above &&
                std::min(below.weight, above) >= static_cast<float>(m_least) && value > below.last) {
                Node& node = m_nodes[m_first + drawn.open];
                node.gain = 1.0 * below.sum * below.sum * below.whole / (below.weight * above);
                node.feature = feature;
                node.threshold = std::min(std::midpoint(below.last, value), std::nextafter(value, below.last));
                below.best = static_cast<float>(1.00001 * node.gain / below.whole);
            }
            below.weight += drawn.weight;
            below.sum += drawn.sum;
            below.last = value;
        }
    }

    void split()
    {
        const int first = std::exchange(m_first, static_cast<int>(m_nodes.size()));
        for (int place = first; place < m_first; ++place) {
            if (m_nodes[place].feature >= 0) {
                m_nodes[place].below = static_cast<int>(m_nodes.size());
                m_nodes.resize(m_nodes.size() + 2);
            }
        }
        for (int sample = 0; sample < m_target.size(); ++sample) {
            const Node& node = m_nodes[m_places[sample]];
            if (node.feature < 0)
                continue;
            m_places[sample] = node.below + (m_features(node.feature, sample) > node.threshold ? 1 : 0);
            m_nodes[m_places[sample]].weight += m_weights[sample];
            m_nodes[m_places[sample]].sum += 1.0 * m_weights[sample] * m_target[sample];
        }
    }

    const RowMatrix& m_features;
    const std::vector<Order>& m_orders;
    const Eigen::VectorXf& m_target;
    int m_least;
    std::vector<int> m_weights;
    std::vector<int> m_places; ///< The node of each sample.
    std::vector<int> m_tried;
    std::vector<Drawn> m_drawn;
    Order m_open;
    std::vector<Node> m_nodes{1};
    int m_first = 0; ///< The first node of this level.
    std::vector<Running> m_running;
};

} // namespace

RegressionForest::RegressionForest(const RowMatrix& features, const Eigen::VectorXf& target,
                                   const ForestOptions& options, Workers& workers, const Checkpoint& checkpoint)
    : m_trees(options.trees), m_importances(Eigen::VectorXf::Zero(features.rows()))
{
    constexpr int treesPerRound = 16;
    std::vector<Order> orders(features.rows());
    for (int feature = 0; feature < features.rows(); ++feature) {
        for (const int sample : largest(-features.row(feature), columnCount(features)))
            orders[feature].emplace_back(sample, features(feature, sample));
    }
    for (int first = 0; first < options.trees; first += treesPerRound) {
        checkpoint(static_cast<double>(first) / options.trees);
        workers.forEach(std::min(treesPerRound, options.trees - first), [&](int tree) {
            m_trees[first + tree] =
                Grower(features, orders, target, options.leastInLeaf, Random(options.seed, first + tree))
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
