#pragma once

#include "core/data/Dataset.h"
#include "core/io/tables/Records.h"

namespace tissuary {

/// Which row of a table describes each observation.
struct Join {
    std::vector<int> rows; ///< For each observation; -1 for one that has none.
    int keyColumn = -1;    ///< Of the ids, or of the samples in a table with a row for each sample.
    int sampleColumn = -1; ///< Where it was needed beside the ids.
};

/// Throws InputError if no row matches, or if it is not clear which row belongs to an observation.
Join join(const Dataset& dataset, const Records& records);

} // namespace tissuary
