#pragma once

#include "core/numerics/embedding/Pca.h"

namespace tissuary {

/// The columns of `scores` that stand out from the flat tail of the last ones, and do not follow the logarithm of the
/// depth. There are at least two, or all.
std::vector<int> informativeComponents(const RowMatrix& scores, const Eigen::VectorXf& depths);

/// Latent semantic indexing of cells x peaks, with only its telling components.
RowMatrix latentSemantics(const SparseRows& counts, std::uint64_t seed, Workers& workers,
                          const Checkpoint& checkpoint = unwatched);

} // namespace tissuary
