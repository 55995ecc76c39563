#pragma once

#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// For each state, whether its markers show no sign of it in data that show the other states clearly: they do not rise
/// and fall together, and those that follow any state follow another. It needs no fit, so no fit can mislead it.
std::vector<bool> absentStates(const Counts& counts, const Markers& markers);

/// What the markers alone show, before anything is fitted.
struct MarkerEvidence {
    /// For each state, the chance that a random list of genes as abundant rises and falls together as its markers do.
    /// For a lone marker it is 0 if that varies more than counting noise, and otherwise 1.
    std::vector<double> chances;
    /// The lists together agree no better than random ones.
    bool wrongTissue = false;

    bool confirms(int state, double level = 0.01) const { return !wrongTissue && chances[state] <= level; }
    /// The part of its fitted share that a state keeps: less if random lists often agree as well as its markers.
    float credit(int state) const;
};

MarkerEvidence testMarkers(const Counts& counts, const Markers& markers, Workers& workers);

/// Whether `genes` rise and fall together beyond what the depth and the states other than `state` explain. Genes that
/// the fit itself `picked` have to do so more strongly.
bool varyTogether(const Counts& counts, const RowMatrix& shares, int state, const std::vector<int>& genes, bool picked);

} // namespace tissuary::starfysh
