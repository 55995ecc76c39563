#pragma once

#include "core/methods/common/Phenotypes.h"

namespace tissuary::cluster {

/// For each cell, the chance from 0 to 1 that it is two cells of unlike types, from how many of its neighbours are made
/// of two (after Wolock et al.'s Scrublet). Only cells of one sample, numbered from 0, are paired.
Eigen::VectorXf doubletScores(const Phenotypes& phenotypes, const std::vector<int>& samples, std::uint64_t seed,
                              Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::cluster
