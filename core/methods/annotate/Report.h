#pragma once

#include "core/data/Result.h"
#include "core/methods/annotate/Naming.h"

namespace tissuary::annotate {

/// The name of cells that nothing fits.
QString unknown();

/// Fills in the result from the population of each cell, which is -1 for one without a cluster, and its chance.
void report(Result& result, const Dataset& dataset, const Column& clusters, const Knowledge& knowledge,
            const Naming& naming, const std::vector<std::pair<int, float>>& cells);

/// Applies `CLUSTER=NAME` or `TYPE=NAME`. Throws InputError.
void rename(Result& result, const QString& edit);

} // namespace tissuary::annotate
