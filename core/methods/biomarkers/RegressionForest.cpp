#include "core/methods/biomarkers/RegressionForest.h"

#include "core/numerics/Statistics.h"
#include <cmath>
#include <numeric>
#include <utility>

namespace tissuary::biomarkers {
namespace {

using Node = RegressionForest::Node;

/// Grows a tree a level at a time, with one pass through each feature's sorted samples for all the nodes of the level.
class Grower {
public:
    Grower(const RowMatrix& features, const std::vector<std::vector<int>>& orders, const Eigen::VectorXf& target,
           int leastInLeaf, Random random)
        : m_features(features), m_target(target), m_least(leastInLeaf), m_weights(target.size()),
          m_places(target.size()), m_tried(indices(rowCount(features)))
    {
        for (int draw = 0; draw < target.size(); ++draw) {
            const int sample = random.below(static_cast<int>(target.size()));
            ++m_weights[sample];
            m_nodes[0].sum += target[sample];
            ++m_nodes[0].weight;
        }
        // Features that split equally well share the credit.
        random.shuffle(m_tried);
        for (const std::vector<int>& order : orders)
            std::ranges::copy_if(order, std::back_inserter(m_orders.emplace_back()),
                                 [this](int sample) { return m_weights[sample] > 0; });
    }

    std::vector<Node> grown(int depth)
    {
        for (int level = 0; level < depth && m_first < std::ssize(m_nodes); ++level) {
            for (const int feature : m_tried)
                tryFeature(feature);
            split();
        }
        return m_nodes;
    }

private:
    struct Running {
        double weight = 0;
        double sum = 0;
        float last = 0;
    };

    void tryFeature(int feature)
    {
        m_running.assign(m_nodes.size() - m_first, {});
        for (const int sample : m_orders[feature]) {
            if (m_places[sample] < m_first)
                continue;
            Node& node = m_nodes[m_places[sample]];
            Running& below = m_running[m_places[sample] - m_first];
            const float value = m_features(feature, sample);
            if (const double above = node.weight - below.weight;
                below.weight >= m_least && above >= m_least && value > below.last) {
                const double excess = (below.sum * node.weight) - (node.sum * below.weight);
                if (const double scale = below.weight * above * node.weight;
                    excess * excess > (node.gain + 1e-12) * scale) {
                    node.gain = excess * excess / scale;
                    node.feature = feature;
                    node.threshold = std::min(std::midpoint(below.last, value), std::nextafter(value, below.last));
                }
            }
            below = {.weight = below.weight + m_weights[sample],
                     .sum = below.sum + (1.0 * m_weights[sample] * m_target[sample]),
                     .last = value};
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
    const Eigen::VectorXf& m_target;
    int m_least;
    std::vector<int> m_weights;
    std::vector<int> m_places; ///< The node of each sample.
    std::vector<int> m_tried;
    std::vector<std::vector<int>> m_orders;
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
    std::vector<std::vector<int>> orders;
    for (const auto values : features.rowwise())
        orders.push_back(largest(-values, columnCount(features)));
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
