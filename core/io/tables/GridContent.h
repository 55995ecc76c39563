#pragma once

#include "core/io/tables/ValueGrid.h"

namespace tissuary {

/// Turns a table with a row for each pair of names into one with the second names on top. Throws InputError.
void widenIfLong(ValueGrid& grid, const QString& path);

/// Which rows and columns of a grid are expression values, by what only its whole shows. The lists ascend.
struct GridPlan {
    std::vector<int> rows;
    std::vector<int> columns;
    std::vector<int> annotations{};    ///< With genes in columns, those that describe the cells.
    std::vector<SurveyedPart> parts{}; ///< The rows and columns that are no values.
};

/// Leaves out totals, the strands that STAR's library does not fit, and properties of the genes or of the cells.
GridPlan planOf(const ValueGrid& grid, GenesIn genesIn, const ColumnChoices& choices);

/// Leaves only these rows and columns. Both lists ascend.
void keep(ValueGrid& grid, const std::vector<int>& rows, const std::vector<int>& columns);

} // namespace tissuary
