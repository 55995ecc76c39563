#pragma once

#include "core/methods/starfysh/model/LinearMixture.h"

namespace tissuary::starfysh {

/// Groups of spots, such as those around each archetype.
using SpotGroups = std::vector<std::vector<int>>;

/// How many spots stand for an archetype or a state: 2% of `spots`, and at least 5 where there are enough.
int groupSize(int spots);

/// One more than the number of directions in which spots differ by more than counting noise, from 2 to `most`.
int countArchetypes(const Counts& all, int most, std::uint64_t seed, Workers& workers,
                    const Checkpoint& checkpoint = unwatched);

/// The spots around each of the `count` corners of the cloud of spots. `count` is at most the number of filled spots.
SpotGroups findArchetypes(const Counts& all, int count, std::uint64_t seed, Workers& workers,
                          const Checkpoint& checkpoint = unwatched);

struct Archetype {
    std::vector<int> spots;
    std::vector<int> topGenes{}; ///< Model genes, the most telling first.
    int state = -1;              ///< The one that it is matched to, if any.
    int parent = -1;             ///< The earlier archetype of which it is a variant, if any.
};

/// Matches each group to the state that leads it and whose markers it does not lack. Without markers, it is the state
/// of the same number. Its parent is the first with the same state, or else the earlier one most like it, if one is.
std::vector<Archetype> matchArchetypes(const SpotGroups& groups, const Counts& counts, const Markers& markers,
                                       const RowMatrix& shares);

} // namespace tissuary::starfysh
