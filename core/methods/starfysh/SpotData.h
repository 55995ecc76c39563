#pragma once

#include "core/methods/starfysh/Regroup.h"
#include "core/methods/starfysh/model/VariationalFit.h"
#include "core/methods/starfysh/reference/Reference.h"

namespace tissuary::starfysh {

/// Where the states come from.
enum class Mode : std::uint8_t {
    Markers,
    Archetypes,
    Both, ///< From markers, and then again from those refined for this tissue.
    Reference,
};

struct Options {
    Mode mode = Mode::Markers;
    /// How many archetypes, from 2 to the number of filled spots. Unset, it is chosen from the data.
    std::optional<int> archetypes{};
    bool neighbours = true; ///< Whether spots near each other inform each other.
    int newStates = 0;      ///< How many unmatched archetypes become states, at most.
    Regrouping regrouping{};
    /// The names of the states that make up the tumour. Without any, they are guessed from the names.
    QStringList tumour{};
    /// Rounds of the linear mixture.
    int roundsWithMarkers = 80;
    int roundsWithoutMarkers = 120;
    VariationalOptions variational{}; ///< Its seed is replaced by `seed`.
    std::uint64_t seed = 1;
};

/// What is deconvolved, besides the counts.
struct SpotData {
    std::vector<Placement> sections;
    std::vector<int> samples; ///< Of each spot, numbered from 0.
    QStringList genes;        ///< The symbol of each model gene.
    /// Except in Mode::Archetypes, which ignores them, there are two or more, each with a name and markers. With a
    /// reference, its types come first. Unexplained is not among them.
    std::vector<State> states;
    Reference reference{};
    SparseRows referenceCounts{}; ///< Spots x the reference's genes.
};

} // namespace tissuary::starfysh
