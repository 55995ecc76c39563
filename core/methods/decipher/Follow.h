#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"

namespace tissuary::decipher {

/// Orients the map of a fitted result, and works out its paths and all that depends on them. Throws InputError.
void follow(Result& result, const AnalysisInput& input, Progress& progress);

/// Counts per 10,000 of each of the model's genes at `points` of the result's map. Empty if the model is damaged.
RowMatrix decoded(const Result& result, const RowMatrix& points);

/// Those of the latent space: v1, v2, z1 and so on.
QStringList axisNames();

} // namespace tissuary::decipher
