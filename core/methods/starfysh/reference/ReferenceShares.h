#pragma once

#include "core/methods/starfysh/reference/Reference.h"

namespace tissuary::starfysh {

/// The states are the reference's types, then any that were added, then Unexplained.
struct ReferenceShares {
    RowMatrix shares;             ///< Spots x states, of the RNA.
    Eigen::RowVectorXf cellSizes; ///< For each state, the RNA of one cell, in any unit.
    /// Samples x types: how much of a type's markers the sample has, where 1 is what its share and the reference imply.
    RowMatrix markerLevels;
    Eigen::VectorXf misfit; ///< As by `misfitOf`, of the reference's own profiles on this platform.
};

/// `counts` has the reference's genes. Each of `added` holds spots that are rich in a state which the reference lacks.
ReferenceShares sharesFromReference(const Reference& reference, const SparseRows& counts,
                                    const std::vector<int>& samples, const Tissue& tissue,
                                    const std::vector<std::vector<int>>& added, std::uint64_t seed, Workers& workers,
                                    const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
