#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/annotate/Knowledge.h"
#include "core/numerics/Workers.h"

namespace tissuary::annotate {

/// The types of the input's reference, with the markers that tell them apart. `clusters` has the mean level of every
/// feature in each of the data's clusters.
Knowledge referenceKnowledge(const AnalysisInput& input, const RowMatrix& clusters, QStringList& warnings,
                             Workers& workers);

/// Groups x types, from 0 to 1: whether each has the other's markers at about the same level.
RowMatrix likenesses(const Knowledge& knowledge, const Profiles& profiles);

} // namespace tissuary::annotate
