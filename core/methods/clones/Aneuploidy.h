#pragma once

#include "core/methods/clones/Genome.h"
#include "core/numerics/SparseRows.h"

namespace tissuary::clones {

/// The cells or spots of one patient.
struct Tumour {
    enum class Verdict : std::uint8_t { NoNormalCells, NoEvidence, Aneuploid };

    QString name;
    std::vector<int> cells;    ///< Observations, ascending. All other lists of cells are places in this.
    std::vector<int> normal{}; ///< Those that the others are compared with. They are found unless they are given.
    Verdict verdict = Verdict::NoNormalCells;
    double z = 0;              ///< Of the group that differs most.
    SparseRows counts{};       ///< In the order of the genome.
    std::vector<int> groups{}; ///< Of like expression.
    Eigen::VectorXf scores{};  ///< About 0 for normal cells and 1 for aneuploid ones. Empty without aneuploidy.
    std::vector<int> clones{}; ///< From 0, or -1 for a cell that is not aneuploid.

    Eigen::ArrayXf sumOf(const std::vector<int>& some) const { return counts.sumOfRows(some).transpose(); }
};

/// Fills in all that follows `cells`.
void judge(Tumour& tumour, const Dataset& dataset, const Genome& genome, std::uint64_t seed, Workers& workers,
           const Checkpoint& checkpoint);

} // namespace tissuary::clones
