#pragma once

#include "core/methods/common/ReferenceCells.h"
#include "core/methods/starfysh/Spots.h"

namespace tissuary::starfysh {

/// What a reference says of its cell types, in the genes that tell them apart best.
struct Reference {
    std::vector<int> features; ///< The spots' feature for each of those genes.
    /// Subtypes x genes: one or more profiles for each type, which span its variation. Rows add up to one.
    RowMatrix profiles;
    std::vector<int> typeOf; ///< For each subtype, ascending.
    RowMatrix means;         ///< Types x genes. Rows add up to one.
    /// For each gene, the squared coefficient of variation between cells of one subtype, beyond counting noise.
    Eigen::RowVectorXf variation;
    Eigen::RowVectorXf coverage;  ///< For each type, the share of its RNA that the genes hold.
    Eigen::RowVectorXf cellSizes; ///< For each type, a cell's counts in the genes. Empty if the reference has none.
    Markers markers;              ///< For each type, the genes that set it apart most.
};

Reference summariseReference(const ReferenceCells& cells, Workers& workers, const Checkpoint& checkpoint = unwatched);

} // namespace tissuary::starfysh
