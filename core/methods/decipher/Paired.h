#pragma once

#include "core/methods/Analysis.h"
#include "core/numerics/SparseRows.h"

namespace tissuary::decipher {

/// The same cells' chromatin.
struct Accessibility {
    SparseRows peaks; ///< Cells x the most variable of them.
    RowMatrix scores; ///< Their LSI.
};

/// Reads the input's `atac`, and drops those of `cells` that it lacks. Throws InputError or Cancelled.
Accessibility accessibilityOf(const AnalysisInput& input, std::vector<int>& cells, QStringList& warnings,
                              Workers& workers, Progress& progress);

/// What the encoders read of both assays: the leading components of the two together, in which each has the same
/// weight.
RowMatrix jointScores(const RowMatrix& rna, const RowMatrix& atac);

} // namespace tissuary::decipher
