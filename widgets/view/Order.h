#pragma once

#include "core/data/Columns.h"
#include <QStringList>
#include <algorithm>
#include <numeric>
#include <vector>

namespace tissuary {

/// The setting that keeps the order of the groups of that variable or column.
inline QString orderKey(const QString& of)
{
    return "order:" + of;
}

/// The places of `names`: first those that `typed` lists, one on each line, and then the others as they were.
inline std::vector<int> typedOrder(const QStringList& names, const QString& typed)
{
    QStringList lines = typed.split(u'\n', Qt::SkipEmptyParts);
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    std::vector<qsizetype> ranks(names.size());

    std::ranges::transform(names, ranks.begin(), [&lines](const QString& name) {
        const QString own = name.trimmed();
        const auto isAlike = [&own](const QString& line) { return line.compare(own, Qt::CaseInsensitive) == 0; };
        const auto found = lines.contains(own) ? std::ranges::find(lines, own) : std::ranges::find_if(lines, isAlike);
        return found - lines.begin();
    });
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&ranks](int place) { return ranks[place]; });
    return order;
}

inline QStringList inTypedOrder(const QStringList& names, const QString& typed)
{
    QStringList ordered;
    for (const int place : typedOrder(names, typed))
        ordered << names[place];
    return ordered;
}

/// By the names in its first column.
inline Table inTypedOrder(const Table& table, const QString& typed)
{
    QStringList names;
    for (int row = 0; !typed.isEmpty() && row < table.rowCount(); ++row)
        names << table.columns.front().text(row);
    return typed.isEmpty() ? table : rowsOf(table, typedOrder(names, typed));
}

} // namespace tissuary
