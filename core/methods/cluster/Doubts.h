#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"

namespace tissuary::cluster {

/// Adds to the result's summary how distinct and stable each cluster is, and whether it is of doublets or poor cells.
/// `scores` has a row for each observation.
void addDoubts(Result& result, const AnalysisInput& input, const RowMatrix& scores, Workers& workers);

} // namespace tissuary::cluster
