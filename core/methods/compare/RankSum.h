#pragma once

#include "core/data/Matrix.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"

#include <array>

namespace tissuary::compare {

/// The observations of A, then those of B.
using Sides = std::array<std::vector<int>, 2>;

/// What the values are taken to be, for fold changes.
enum class Scale : std::uint8_t {
    Counts,     ///< Divided by each observation's total.
    Linear,     ///< Normalised, and too large to be logarithms.
    Logarithms, ///< ln(1 + x).
    Signed,     ///< There is no ratio, so the difference of the means stands in for the fold change.
};

/// One gene in A against B. The defaults are those of a gene that does not differ.
struct Difference {
    double log2FoldChange = 0;
    double z = 0;
    std::array<double, 2> shares{}; ///< Of the observations with a value above zero.
    double auc = 0.5;
};

struct RankSums {
    std::vector<Difference> genes;
    Scale scale = Scale::Counts;
};

/// Wilcoxon's rank-sum test of every gene, corrected for ties. Neither side is empty.
/// `checkpoint` is called from any thread.
RankSums rankSums(const Matrix& matrix, ValueKind kind, const Sides& sides, Workers& workers,
                  const Checkpoint& checkpoint);

} // namespace tissuary::compare
