#pragma once

#include "core/data/Table.h"

#include <cmath>
#include <functional>

// Lists of findings as the columns of a table.
namespace tissuary {

/// `field` is a member of Row, or a function of one.
template <class Row, class Field>
Column columnOf(const QString& name, const std::vector<Row>& rows, const Field& field)
{
    constexpr bool isText = std::is_convertible_v<std::invoke_result_t<Field, const Row&>, QString>;
    Column column = isText ? Column::ofTexts(name, {}) : Column::ofNumbers(name, {});
    for (const Row& row : rows) {
        if constexpr (isText)
            column.texts << std::invoke(field, row);
        else
            column.numbers.push_back(std::invoke(field, row));
    }
    return column;
}

} // namespace tissuary
