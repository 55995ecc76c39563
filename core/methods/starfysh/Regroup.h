#pragma once

#include "core/methods/starfysh/Archetypes.h"
#include "core/methods/starfysh/States.h"

namespace tissuary::starfysh {

/// What the user asks to be done with fitted states, by their names.
struct Regrouping {
    QStringList split;
    QStringList merge; ///< Each holds names joined by plus signs.
};

/// States, with what refers to them by number.
struct FittedStates {
    std::vector<State> states;
    Mixture mixture;
    std::vector<Archetype> archetypes;
};

/// Splits states into subtypes whose shares add up to theirs, and adds up the states of each group to merge. No other
/// state changes. A name may be that of a subtype or of a merged state. Throws InputError if one is unknown.
void regroup(FittedStates& fitted, Regrouping wanted, const Counts& counts, const Tissue& tissue, std::uint64_t seed,
             Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
