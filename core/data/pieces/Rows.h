#pragma once

#include "core/data/Table.h"

namespace tissuary {

/// The rows in which a column says `text`.
inline std::vector<int> rowsWith(const Column& column, const QString& text)
{
    std::vector<int> rows;
    for (int row = 0; row < column.size(); ++row) {
        if (column.text(row) == text)
            rows.push_back(row);
    }
    return rows;
}

} // namespace tissuary
