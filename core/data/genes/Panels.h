#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

// Samples that were measured with different panels of genes. An annotation names each observation's panel, and a
// flag among the annotations of the features, with the name of that panel, marks its genes.

/// `measured` has a flag for each gene, for each of the parts, whose rows follow each other. It does nothing if they
/// agree.
void recordPanels(Dataset& dataset, const std::vector<std::vector<bool>>& measured, const std::vector<int>& rowCounts);

/// Whether each gene was measured in every observation.
std::vector<bool> measuredInAll(const Dataset& dataset);
/// The numbers of those genes.
std::vector<int> sharedPanel(const Dataset& dataset);

/// Makes NaN of a gene's value in each observation whose panel lacks it.
void markUnmeasured(const Dataset& dataset, int feature, std::vector<float>& values);

/// The data set with only the genes of its shared panel, or itself if it has no others.
DatasetPtr onSharedPanel(const DatasetPtr& dataset, Progress& progress);

} // namespace tissuary
