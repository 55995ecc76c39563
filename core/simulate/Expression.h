#pragma once

#include "core/data/GeneSets.h"
#include "core/data/matrix/Matrix.h"
#include "core/simulate/Cells.h"

namespace tissuary::simulate {

struct Expression {
    QStringList genes;
    CompressedRows counts;                   ///< A row for each spot.
    std::vector<std::vector<double>> shares; ///< For each cell type, its share of each spot's RNA.
};

/// Counts the RNA that each spot catches from the cells around it. `markers` has a set for each CellType, in order.
Expression drawExpression(const Anatomy& anatomy, const std::vector<Cell>& cells, const GeneSets& markers,
                          std::uint64_t seed, Workers& workers);

} // namespace tissuary::simulate
