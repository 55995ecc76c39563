#pragma once

#include "core/methods/starfysh/Archetypes.h"
#include "core/methods/starfysh/Hubs.h"
#include "core/methods/starfysh/States.h"
#include "core/methods/starfysh/VariationalFit.h"

namespace tissuary::starfysh {

/// Where the states come from.
enum class Mode : std::uint8_t {
    Markers,
    Archetypes,
    Both, ///< From markers, to which the genes of a matching archetype are added.
};

struct Options {
    Mode mode = Mode::Markers;
    /// How many archetypes, from 2 to the number of filled spots. Unset, it is chosen from the data.
    std::optional<int> archetypes{};
    std::optional<int> hubs{}; ///< Unset, it is chosen from the data.
    /// Rounds of the linear mixture. More fit the counts better, and let states drift from their markers.
    int roundsWithMarkers = 35;
    int roundsWithoutMarkers = 120;
    VariationalOptions variational{}; ///< Its seed is replaced by `seed`.
    std::uint64_t seed = 1;
};

enum class Stage : std::uint8_t { Neighbours, Archetypes, Start, Refinement, States, Hubs, Map };

/// Hears how a fit is going. Any call may throw to stop it.
struct Watcher {
    /// With the fraction of the whole at which the stage will end.
    std::function<void(Stage, double)> beginStage = [](Stage, double) {};
    Checkpoint advance = unwatched;
    std::function<void(const std::vector<double>&)> lossSoFar = [](const std::vector<double>&) {};
};

struct Deconvolution {
    VariationalResult fit;
    std::vector<StateSummary> states;
    Markers addedMarkers; ///< For each state; empty lists except in Mode::Both.
    SpotGroups archetypes;
    Hubs hubs;
    RowMatrix map; ///< Spots x 2: the UMAP of the latent space.
};

/// All of Starfysh, for at least two filled spots. Except in Mode::Archetypes, which ignores them, `markers` has two or
/// more lists and none is empty. States keep the order of their markers; archetypes are ordered by falling share.
Deconvolution deconvolve(const Counts& counts, const std::vector<Placement>& sections, const Markers& markers,
                         const Options& options, Workers& workers, const Watcher& watcher = {});

} // namespace tissuary::starfysh
