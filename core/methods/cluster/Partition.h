#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/cluster/Splits.h"
#include "core/numerics/embedding/Graph.h"

namespace tissuary::cluster {

/// `neighbours` counts the cell itself.
Graph graphOf(const RowMatrix& scores, int neighbours, std::uint64_t seed, Workers& workers,
              const Checkpoint& checkpoint = unwatched);

/// Leiden's clusters at the settings in `values`, with a row for each observation of the data set.
Column clustersOf(const Clustered& data, const Graph& graph, const QVariantMap& values, Workers& workers,
                  const Checkpoint& checkpoint);

/// Stains shade into each other and vary between slides, so a panel of proteins is clustered more coarsely.
double resolutionOf(const Dataset& dataset, const QVariantMap& values);

/// What `cluster` gives with its defaults.
Column usualClusters(const AnalysisInput& input, QStringList& warnings, Workers& workers, Progress& progress);

/// For each cluster, how well it is found again among some of the cells, from 0 to 1. It may be found in pieces.
std::vector<double> stabilities(const RowMatrix& scores, const std::vector<std::vector<int>>& members,
                                double resolution, std::uint64_t seed, Workers& workers);

/// Those of a revision's `edit` that its earlier result has not had. Throws InputError if the others have changed.
QStringList newEdits(const AnalysisInput& input);

} // namespace tissuary::cluster
