#pragma once

#include "core/methods/starfysh/LinearMixture.h"

namespace tissuary::starfysh {

/// Groups of spots, such as those around each archetype.
using SpotGroups = std::vector<std::vector<int>>;

/// How many spots stand for an archetype or a state: 2% of `spots`, and at least 5 where there are enough.
int groupSize(int spots);

/// One more than the number of directions in which spots differ by more than counting noise, from 2 to `most`.
int countArchetypes(const Counts& counts, int most, std::uint64_t seed, Workers& workers,
                    const Checkpoint& checkpoint = unwatched);

/// The spots around each of the `count` corners of the cloud of spots. `count` is at most the number of filled spots.
SpotGroups findArchetypes(const Counts& counts, int count, std::uint64_t seed, Workers& workers,
                          const Checkpoint& checkpoint = unwatched);

/// For each state, the genes to add to its markers: those that distinguish the archetype which is most purely that
/// state. A state that leads no archetype gets none, and no gene that is a marker already is added.
Markers markersFromArchetypes(const Counts& counts, const Markers& markers, const Mixture& mixture,
                              const SpotGroups& archetypes);

} // namespace tissuary::starfysh
