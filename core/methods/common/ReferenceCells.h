#pragma once

#include "core/methods/common/Logarithms.h"
#include "core/numerics/SparseRows.h"

namespace tissuary {

/// The labelled cells of a reference, or the rows of a table of mean profiles, in the genes that the data have too.
struct ReferenceCells {
    QStringList types;
    std::vector<std::vector<int>> members; ///< For each type, its rows of `values`.
    std::vector<int> features;             ///< The data's feature for each column.
    SparseRows values;                     ///< On a linear scale. No row is empty.
    bool isTable = false;                  ///< Each type has one row, its mean.
    bool areCounts = false;                ///< Otherwise totals tell neither depth nor the size of a cell.
};

Parameter referenceParameter();
Parameter referenceLabelParameter();
Parameter referenceAnnotationsParameter();
Parameter referenceScaleParameter();

/// From the input's `reference`, `label` and `reference-scale`. `usable` says which of the data's features may take
/// part. Adds to `warnings` what was left out. Throws InputError.
ReferenceCells readReferenceCells(const AnalysisInput& input, const std::vector<bool>& usable, QStringList& warnings,
                                  Workers& workers);

} // namespace tissuary
