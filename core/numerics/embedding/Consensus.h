#pragma once

#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

#include <optional>

namespace tissuary {

struct ConsensusOptions {
    /// Unset, it is the least number from `fewest` to `most` with which the fits agree within 5% of the best.
    std::optional<int> clusters{};
    int fewest = 2;
    int most = 10;
    std::uint64_t seed = 1;
};

struct Consensus {
    std::vector<int> clusters; ///< Numbered from 0 by falling size. There are fewer if the fits part no more.
    /// For each point, from 0 to 1: the overlap (Jaccard's index) of its cluster with the one that it falls into when
    /// the consensus is taken again from fits drawn at random, on average.
    Eigen::VectorXf stability;
};

/// Fits Gaussian mixtures of several sizes to the leading principal components of each of `views`, which have a row for
/// each point. Points that the fits keep together are then joined by average linkage, which does not favour clusters
/// of equal size.
Consensus consensusOf(const std::vector<RowMatrix>& views, const ConsensusOptions& options, Workers& workers,
                      const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
