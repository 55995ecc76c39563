#pragma once

#include "core/numerics/Checkpoint.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary::biomarkers {

struct ForestOptions {
    int trees = 100;
    int depth = 8;
    int leastInLeaf = 5; ///< Draws of the bootstrap, so a sample drawn twice counts twice.
    std::uint64_t seed = 1;
};

/// Bootstrapped trees that split by squared error, screening every feature. Matrices have a row for each feature.
class RegressionForest {
public:
    RegressionForest(const RowMatrix& features, const Eigen::VectorXf& target, const ForestOptions& options,
                     Workers& workers, const Checkpoint& checkpoint = unwatched);

    Eigen::VectorXf predict(const RowMatrix& features) const;
    /// Each feature's share of the fall in squared error, averaged over the trees.
    const Eigen::VectorXf& importances() const { return m_importances; }

    struct Node {
        int feature = -1; ///< Of a leaf, -1.
        float threshold = 0;
        int below = 0; ///< The node for values above the threshold is the next.
        double weight = 0;
        double sum = 0;
        double gain = 0;
    };

private:
    std::vector<std::vector<Node>> m_trees;
    Eigen::VectorXf m_importances;
};

} // namespace tissuary::biomarkers
