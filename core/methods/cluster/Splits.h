#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary::cluster {

/// Clusters of some cells of a data set.
struct Clustered {
    const Dataset& dataset;
    const std::vector<int>& cells;
    const RowMatrix& scores; ///< A row for each of `cells`.
    std::uint64_t seed = 1;
};

/// `codes` after merging each cluster that the genes do not set apart from its nearest, numbered by falling size.
std::vector<int> withRealSplits(const Clustered& data, std::vector<int> codes, Workers& workers);

struct Neighbour {
    int cluster = -1;
    /// How well two halves of the genes agree on which cells are of which of the two clusters: a correlation.
    double distinctness = NAN;
    double z = 0;
};

std::vector<Neighbour> nearestClusters(const Clustered& data, const std::vector<std::vector<int>>& members,
                                       Workers& workers);

} // namespace tissuary::cluster
