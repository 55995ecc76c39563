#pragma once

#include "core/methods/starfysh/SpotData.h"

namespace tissuary::starfysh {

/// The states and shares that the variational model begins from, and what holds them afterwards.
struct Start {
    FittedStates fitted;
    Markers markers;  ///< Those that bound the shares: refined ones, or an archetype's top genes.
    RowMatrix floors; ///< See ShareBounds.
    RowMatrix credit; ///< Samples x states: the part of its share that a state keeps.
    /// With a reference, how poorly its own types fit each spot. Otherwise empty.
    Eigen::VectorXf misfit{};
};

/// What every mode starts from. `raw` is what markers are read from, and `counts` what is fitted.
struct Setting {
    const Counts* raw;
    const Counts* counts;
    const Tissue* tissue;
    const SpotData* study;
    const SpotGroups* archetypes;
    const Options* options;
    Workers* workers;
};

/// The study's states, then Unexplained.
std::vector<State> withUnexplained(std::vector<State> states);

/// The linear fit to what the markers of `states` say. It needs no archetypes. `halfway` is shown how it stands by
/// then.
Start fitToMarkers(
    const Setting& setting, std::vector<State> states, const MarkerShares& marked, const Checkpoint& checkpoint,
    const std::function<void(Start)>& halfway = [](const Start&) {});

/// Matches the archetypes to that fit, and fits again if they change the markers or the states.
Start withArchetypes(const Setting& setting, Start start, const Checkpoint& checkpoint);
Start startFromReference(const Setting& setting, const Checkpoint& checkpoint);

} // namespace tissuary::starfysh
