#pragma once

#include "core/methods/starfysh/Diagnostics.h"
#include "core/methods/starfysh/Hubs.h"
#include "core/methods/starfysh/Regroup.h"
#include "core/methods/starfysh/VariationalFit.h"

namespace tissuary::starfysh {

/// Where the states come from.
enum class Mode : std::uint8_t {
    Markers,
    Archetypes,
    Both, ///< From markers, and then again from those refined for this tissue.
};

struct Options {
    Mode mode = Mode::Markers;
    /// How many archetypes, from 2 to the number of filled spots. Unset, it is chosen from the data.
    std::optional<int> archetypes{};
    std::optional<int> hubs{}; ///< Unset, it is chosen from the data.
    bool neighbours = true;    ///< Whether spots near each other inform each other.
    int newStates = 0;         ///< How many unmatched archetypes become states, at most.
    Regrouping regrouping{};
    /// The names of the states that make up the tumour. Without any, they are guessed from the names.
    QStringList tumour{};
    /// Rounds of the linear mixture.
    int roundsWithMarkers = 80;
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

/// What is deconvolved, besides the counts.
struct Study {
    std::vector<Placement> sections;
    std::vector<int> samples; ///< Of each spot, numbered from 0.
    QStringList genes;        ///< The symbol of each model gene.
    /// Except in Mode::Archetypes, which ignores them, there are two or more, each with a name and markers.
    std::vector<State> states;
};

struct Deconvolution {
    VariationalResult model; ///< As it was fitted, before any state was split or merged.
    FittedStates fitted;
    Uncertainty uncertainty;
    Eigen::VectorXf misfit;
    Eigen::VectorXf density;
    Eigen::VectorXf mixingEntropy;           ///< Empty for one sample.
    RowMatrix imageExplains;                 ///< Sections x states: see ImageExpert::explained.
    std::vector<double> imageExplainsWithin; ///< For each section, the same for the variation within states.
    Hubs hubs;
    std::vector<HubClass> hubClasses; ///< Empty if no state is the tumour.
    RowMatrix map;                    ///< Spots x 2: the UMAP of the latent space.
};

/// All of Starfysh, for at least two filled spots. Marked states keep their order; archetypes are ordered by falling
/// share. Throws InputError if an option names a state that there is not.
Deconvolution deconvolve(const Counts& raw, Study study, const Options& options, Workers& workers,
                         const Watcher& watcher = {});

} // namespace tissuary::starfysh
