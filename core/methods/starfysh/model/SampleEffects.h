#pragma once

#include "core/methods/starfysh/MarkerShares.h"

namespace tissuary::starfysh {

/// Both functions divide each gene, in each sample, by how far it departs from what the sample's composition explains.
/// So the handling of a slide and the patient's own genes go, and differences in composition stay. `samples` numbers
/// the sample of each spot from 0.

/// The composition is that which the markers give, and a state's markers keep their sum.
Counts withoutSampleEffects(const Counts& counts, const std::vector<int>& samples, const MarkerShares& start,
                            Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Samples may differ in the ways in which the spots within a sample do.
Counts withoutSampleEffects(const Counts& counts, const std::vector<int>& samples, std::uint64_t seed, Workers& workers,
                            const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
