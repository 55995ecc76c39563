#pragma once

#include "core/methods/dragonnfruit/Trained.h"

namespace tissuary::dragonnfruit {

/// The same pairs of neighbouring letters, and the same two ends, in a random order.
Bases shuffledPairs(const Bases& bases, Random& random);

/// DeepLIFT/SHAP against that many shuffles. States x bases of the window.
RowMatrix attributionsOf(const Predictor& predictor, const Bases& bases, int shuffles, Workers& workers,
                         const Checkpoint& checkpoint = unwatched);

/// In-silico mutagenesis: the accessibility with the base that is there, less its mean with each of the four. States x
/// bases of the window, of which only the middle 256 are tried.
RowMatrix mutagenesisOf(const Predictor& predictor, const Bases& bases, Workers& workers,
                        const Checkpoint& checkpoint = unwatched);

/// For each state, the mean change in log accessibility from `bases` to each of `altered`.
Eigen::VectorXf effectOf(const Predictor& predictor, const Bases& bases, std::vector<Bases> altered, Workers& workers);

} // namespace tissuary::dragonnfruit
