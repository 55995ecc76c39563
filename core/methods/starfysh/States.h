#pragma once

#include "core/methods/starfysh/LinearMixture.h"

#include <optional>

namespace tissuary::starfysh {

/// What a user needs in order to name a state, and to judge it.
struct StateSummary {
    double meanShare = 0;
    /// The correlation over spots between the state's share and its markers' share of the counts.
    /// Unset without markers.
    std::optional<double> fidelity;
    /// False if its markers (without markers, its top genes) do not rise and fall together beyond what the other
    /// states explain, or if its share does not follow them.
    bool supported = true;
    std::vector<int> topGenes; ///< Model genes, the most telling first.
    std::vector<int> anchors;  ///< The spots richest in its markers or, without markers, in the state.
};

/// `markers` has a list for each state, which may be empty.
std::vector<StateSummary> summariseStates(const Counts& counts, const Mixture& mixture, const Markers& markers,
                                          const Checkpoint& checkpoint = unwatched);

/// At most `count` model genes that are most raised in these spots, the most telling first.
std::vector<int> topGenesOfSpots(const Counts& counts, const std::vector<int>& spots, int count);

} // namespace tissuary::starfysh
