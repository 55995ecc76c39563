#pragma once

#include "core/data/Table.h"
#include "core/numerics/Significance.h"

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

/// Adds the columns `p` and `p_adjusted`. A missing p counts as no test.
template <class Row>
void addP(Table& table, const std::vector<Row>& rows)
{
    table.columns.push_back(columnOf("p", rows, &Row::p));
    std::vector<double> all = table.columns.back().numbers;
    std::vector<double> tested = all;
    std::erase_if(tested, [](double p) { return std::isnan(p); });
    tested = adjustedP(tested);
    auto next = tested.begin();
    for (double& p : all)
        p = std::isnan(p) ? p : *next++;
    table.columns.push_back(Column::ofNumbers("p_adjusted", all));
}

} // namespace tissuary
