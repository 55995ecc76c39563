#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

/// A gene's value in each observation: ln(1 + counts per 10,000) for counts, and otherwise as stored.
std::vector<float> expressionOf(const Dataset& dataset, int feature);
/// Calls `visit` with that of each feature in turn, which for many is quicker than asking for them one by one.
void expressionOfEach(const Dataset& dataset, const std::vector<int>& features,
                      const std::function<void(const std::vector<float>&)>& visit);

/// By its symbol, in any letter case and in R's spelling.
bool isMitochondrial(const QString& symbol);

/// Beside the total, which the matrix has, what tells a good cell or spot from a poor one.
struct Quality {
    std::vector<float> genes; ///< How many have a value that is not zero.
    /// The percentage of the total in genes whose symbols start with MT-. Empty if there are none, or without counts.
    std::vector<float> mitochondrial;
};

Quality measureQuality(const Dataset& dataset, Progress& progress);

/// For each observation, the mean expression of `features` less that of the other genes of like abundance.
std::vector<float> geneScore(const Dataset& dataset, const std::vector<int>& features, Progress& progress);

} // namespace tissuary
