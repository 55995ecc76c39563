#pragma once

#include "widgets/view/View.h"

namespace tissuary {

/// The rows and columns of a table that matter most, as many as suit a page.
struct Excerpt {
    Table table;
    QString caption{}; ///< What it leaves out.
};

/// The columns of `table` are in the order of their worth. `result` is the one that it is part of, or null.
Excerpt excerptOf(const Table& table, const Result* result, int widthPx);

Drawing drawingOf(const Table& table, int widthPx = INT_MAX);

} // namespace tissuary
