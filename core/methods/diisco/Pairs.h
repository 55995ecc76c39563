#pragma once

#include "core/methods/diisco/Samples.h"

namespace tissuary::diisco {

/// The ligand-receptor pairs by which one type could act on another.
struct PairEvidence {
    /// Targets x sources: how many pairs have the ligand raised in the source and the receptor in the target, averaged
    /// over the times at which both types are there.
    Eigen::MatrixXd scores;
    Table pairs; ///< `ligand`, `receptor`, `share_of_times`, `source`, `target` and `genes`.
};

/// For observations that are cells with expression values. Throws InputError or Cancelled.
PairEvidence pairEvidenceOf(const AnalysisInput& input, const Reading& reading, Progress& progress);

} // namespace tissuary::diisco
