#pragma once

#include "core/methods/starfysh/Diagnostics.h"
#include "core/methods/starfysh/SpotData.h"

namespace tissuary::starfysh {

enum class Stage : std::uint8_t { Neighbours, Markers, Archetypes, Start, Refinement, States, Map };

/// Hears how a fit is going. Any call may throw to stop it.
struct Watcher {
    /// With the fraction of the whole at which the stage will end.
    std::function<void(Stage, double)> beginStage = [](Stage, double) {};
    Checkpoint advance = unwatched;
    std::function<void(const std::vector<double>&)> lossSoFar = [](const std::vector<double>&) {};
    /// Spots x the marked states and Unexplained, before they are refined. It comes only with markers.
    std::function<void(const RowMatrix&)> firstShares = [](const RowMatrix&) {};
};

struct Deconvolution {
    VariationalResult model; ///< As it was fitted, before any state was split or merged.
    FittedStates fitted;
    Uncertainty uncertainty;
    Intervals intervals;
    Eigen::VectorXf misfit;
    Eigen::VectorXf density;
    Eigen::VectorXf mixingEntropy;           ///< Empty for one sample.
    RowMatrix imageExplains;                 ///< Sections x states: see ImageExpert::explained.
    std::vector<double> imageExplainsWithin; ///< For each section, the same for the variation within states.
    RowMatrix map;                           ///< Spots x 2: the UMAP of the latent space.
};

/// The cell states of Starfysh, for at least two filled spots. Marked states keep their order; archetypes are ordered
/// by falling share; Unexplained comes last. Throws InputError if an option names a state that there is not.
Deconvolution deconvolve(const Counts& raw, SpotData study, const Options& options, Workers& workers,
                         const Watcher& watcher = {});

} // namespace tissuary::starfysh
