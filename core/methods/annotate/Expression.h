#pragma once

#include "core/data/Dataset.h"
#include "core/numerics/SparseRows.h"

namespace tissuary::annotate {

/// Some cells, in the genes that tell types apart.
struct Expression {
    /// On a linear scale, in parts of 10,000, or of as many as a panel has genes.
    SparseRows levels;
    /// The square roots of about how many molecules were seen, so that no one gene decides.
    SparseRows weights;
};

/// Whether genes that are missing were not seen, rather than not measured.
bool isWholeTranscriptome(const Features& features);

/// `columns` has a column for each feature of the data set, or -1. Columns ascend with features.
Expression readExpression(const Dataset& dataset, ValueScale scale, std::span<const int> cells,
                          const std::vector<int>& columns);

/// A row for each group.
RowMatrix meansOf(const SparseRows& values, const std::vector<std::vector<int>>& groups);

/// For each group and gene, from 0 to 1: whether three quarters as many cells show it as would if all had the same
/// amount.
RowMatrix evennessOf(const SparseRows& weights, const std::vector<std::vector<int>>& groups);

/// Whether the genes vary with no regard to each other, not even with the depth of the cell, as in no real sample.
bool areIndependent(const Dataset& dataset, const std::vector<int>& cells);

} // namespace tissuary::annotate
