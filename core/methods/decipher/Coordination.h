#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/decipher/PathRequests.h"
#include "core/numerics/Checkpoint.h"

namespace tissuary::decipher {

/// For each gene list, path and third of it: the mean size of the correlations between the list's genes, less what is
/// left with each gene's cells shuffled, and how much of that of the first path is lost. Throws InputError.
Table coordinationOf(const AnalysisInput& input, const std::vector<int>& cells, const std::vector<NamedPath>& paths,
                     const Checkpoint& checkpoint);

} // namespace tissuary::decipher
