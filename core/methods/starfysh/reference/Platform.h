#pragma once

#include "core/methods/starfysh/reference/Reference.h"

namespace tissuary::starfysh {

/// A reference's profiles as the spots' platform shows them, followed by any that were learnt from the spots.
struct PlatformProfiles {
    RowMatrix profiles;             ///< Subtypes x the reference's genes. A row's sum is its gain on this platform.
    std::vector<int> stateOf;       ///< For each subtype: its type, then the added states, then Unexplained.
    Eigen::RowVectorXf amounts;     ///< Of each subtype in the average spot.
    Eigen::RowVectorXf dispersions; ///< Of each gene.
    float spread = 0;               ///< The standard deviation of the logarithms of the genes' factors.
};

/// Learns a factor for each gene, and then for each type and gene, from some of the `spots` of `counts`, which has the
/// reference's genes. Each of `added` holds spots that are rich in a state which the reference lacks. What is still
/// left becomes a profile of Unexplained, if it lacks the markers of every type.
PlatformProfiles fitPlatform(const Reference& reference, const SparseRows& counts, const std::vector<int>& spots,
                             const std::vector<std::vector<int>>& added, std::uint64_t seed, Workers& workers,
                             const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
