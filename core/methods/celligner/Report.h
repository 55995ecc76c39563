#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/celligner/Calls.h"

namespace tissuary::celligner {

/// Samples after either method. They are those of any saved reference, and then those of the data set in their order.
struct Alignment {
    int referenceSize = 0;
    std::vector<int> observations; ///< Of the data set's.
    QStringList ids;
    Column cohorts;             ///< The first is the labelled one.
    std::vector<Column> labels; ///< Only those of the labelled data set.
    Column known; ///< The other samples' own labels too, for judging. It begins with the first column's levels.
    RowMatrix latent;
    RowMatrix centred;     ///< Principal components after centring each data set.
    RowMatrix profiles;    ///< Those in which the resemblance to the nearest is measured.
    RowMatrix uncorrected; ///< Empty for data that were added to a saved model.
    RowMatrix map;         ///< Of the reference, until `report` has made the rest.
    RowMatrix likeness{};  ///< To each type of each column of labels. Empty for data that were added to a saved model.
    RowMatrix weights{};   ///< As `weightsOfSingleLineages` gives them. Likewise.
};

/// Adds the calls, the maps, the nearest samples and the judgement. Returns each sample's call of the first column.
std::vector<int> report(Result& result, Alignment& alignment, const AnalysisInput& input, Workers& workers,
                        const Checkpoint& checkpoint);

} // namespace tissuary::celligner
