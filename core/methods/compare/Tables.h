#pragma once

#include "core/methods/compare/Comparison.h"

namespace tissuary::compare {

// With `each`, the tables begin with the column `group`.

/// A row for each comparison and gene, those highest in A first.
Table genesOf(const std::vector<Comparison>& comparisons, const Features& features, bool each);

/// The pools of the comparisons that have a design, and their genes. `names` are those of the two sides.
Table replicatesOf(const std::vector<Comparison>& comparisons, const std::array<QString, 2>& names, bool each);
Table pseudobulkOf(const std::vector<Comparison>& comparisons, const std::array<QString, 2>& names,
                   const Features& features, bool each);

/// How many genes go up and down in each comparison.
Table countsOf(const std::vector<Comparison>& comparisons, DataKind kind);
/// The strongest genes of each comparison, in all of them.
Table leadersOf(const std::vector<Comparison>& comparisons, const Features& features);

} // namespace tissuary::compare
