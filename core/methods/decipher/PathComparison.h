#pragma once

#include "core/methods/decipher/PathRequests.h"

namespace tissuary::decipher {

/// Adds `disruption`, and `bases` if any paths could be compared. Their times are of `cells`, whose values are counts.
void addDisruption(Result& result, const AnalysisInput& input, const std::vector<int>& cells,
                   const std::vector<NamedPath>& paths, Workers& workers, const Checkpoint& checkpoint);

} // namespace tissuary::decipher
