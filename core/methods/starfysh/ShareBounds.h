#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// Expected counts are a spot's total times `shares * profiles`. The rows of both add up to one, and none holds a zero.
struct Mixture {
    RowMatrix shares;   ///< Spots x states: each state's share of the spot's RNA. The last state is Unexplained.
    RowMatrix profiles; ///< States x model genes.
};

/// Multiplies each state's share by its `credit` in each spot, and gives Unexplained that RNA.
void discount(Mixture& mixture, const RowMatrix& credit);

/// Keeps each state to the share that its markers' counts allow. A state without markers has no bound.
class ShareBounds {
public:
    /// `floors` is samples x states: the least share of a state's RNA that its markers must hold.
    ShareBounds(const Counts& raw, std::vector<int> samples, const Markers& markers, RowMatrix floors,
                Workers& workers);

    /// Cuts the shares that a spot's markers fall short of, beyond counting noise. Other states take what they may of
    /// that, and Unexplained the rest.
    void boundSpots(Mixture& mixture) const;
    /// The same, and moves a state whose markers are below their floor in a sample halfway, on a logarithmic scale, to
    /// the share that they would fill.
    void boundSpotsAndSamples(Mixture& mixture) const;

private:
    Eigen::RowVectorXf markerLevels(const Mixture& mixture) const;
    RowMatrix ceilings(const Mixture& mixture) const;

    std::vector<int> m_samples;
    RowMatrix m_mask;
    Eigen::VectorXf m_totals;
    RowMatrix m_floors;
    RowMatrix m_mostInSpots;   ///< Spots x states: the upper confidence limit of the markers' share of the counts.
    RowMatrix m_mostInSamples; ///< Samples x states: that of their counts.
};

} // namespace tissuary::starfysh
