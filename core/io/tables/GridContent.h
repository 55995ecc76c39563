#pragma once

#include "core/data/Table.h"
#include "core/io/tables/ValueGrid.h"

namespace tissuary {

// What only the whole of a table of counts shows. Each step says in the grid's notes what it did.

/// Turns a table with a row for each pair of names into one with the second names on top. Throws InputError.
void widenIfLong(ValueGrid& grid, const QString& path);

/// Keeps that one of STAR's three columns which fits the library: a strand with most of the reads, or else both.
void chooseStrand(ValueGrid& grid);

/// Leaves out a row or a column that is the sum of the others.
void dropTotals(ValueGrid& grid);

/// With genes in rows: leaves out statistics, and columns at either end that are unrelated to the samples.
void dropGeneProperties(ValueGrid& grid);

/// With genes in columns: takes out those that describe the cells, such as a cluster or a position.
Table takeCellProperties(ValueGrid& grid);

} // namespace tissuary
