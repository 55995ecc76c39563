#pragma once

#include "core/methods/starfysh/States.h"

namespace tissuary::starfysh {

struct HubContent {
    Eigen::RowVectorXf shares; ///< The mean of each state's.
    float depth = 1;           ///< Its spots' counts, over those of the densest hub's.
    QStringList topGenes{};
    bool ofCells = false; ///< The shares are of single cells.
};

/// Whether the hub is poor in RNA, most of which is of a state that may only have leaked in, and so does not name it.
bool isNamedDespiteItsRna(const HubContent& hub, const Eigen::RowVectorXf& overall, const std::vector<State>& states);

/// A different name for each of `hubs`: the found state that stands out most against the `overall` shares, or
/// Unexplained. Hubs that would share a name get a second state, or else one of their top genes.
QStringList hubNames(const std::vector<HubContent>& hubs, const Eigen::RowVectorXf& overall,
                     const std::vector<State>& states);

} // namespace tissuary::starfysh
