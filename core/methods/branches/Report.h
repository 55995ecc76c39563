#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/branches/Tree.h"
#include "core/numerics/Workers.h"

namespace tissuary::branches {

/// What is known of each of `cells`.
struct Lineages {
    std::vector<int> cells;
    Eigen::VectorXf times;
    RowMatrix fates;
    QStringList names; ///< Of the ends.
    Tree tree;
};

/// The rows of `axisGenes` that rise along their axis, which is named as a branch.
Table rising(Table genes);

/// Puts the times, fates, segments, paths and genes into a result that has its `map`.
void report(Result& result, const AnalysisInput& input, const Lineages& lineages, Workers& workers,
            const Checkpoint& checkpoint);

} // namespace tissuary::branches
