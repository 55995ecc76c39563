#include "core/data/Groups.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

/// The place of `typed`, or of the only entry that differs from it in no more than letter case. Otherwise -1.
int placeAmong(const QStringList& known, const QString& typed)
{
    if (known.contains(typed))
        return static_cast<int>(known.indexOf(typed));
    QStringList like = known;
    like.removeIf([&](const QString& name) { return name.compare(typed.trimmed(), Qt::CaseInsensitive) != 0; });
    return like.size() == 1 ? static_cast<int>(known.indexOf(like.front())) : -1;
}

} // namespace

const Column& columnNamed(const Dataset& dataset, const QString& typed)
{
    QStringList names;
    for (const Column& column : dataset.annotations.columns)
        names << column.name;
    if (const int place = placeAmong(names, typed); place >= 0)
        return dataset.annotations.columns[place];
    const QString remedy = names.isEmpty() ? Tr::tr("Add a table of annotations that has it.")
                                           : Tr::tr("Choose one of: %1.").arg(someOf(names));
    throw InputError(dataset.name, Tr::tr("There is no column \"%1\". %2").arg(typed, remedy));
}

bool formsGroups(const Column& column)
{
    return std::ranges::all_of(column.numbers,
                               [](double number) { return std::isnan(number) || number == std::floor(number); });
}

const Column& groupingNamed(const Dataset& dataset, const QString& typed)
{
    const Column& column = columnNamed(dataset, typed);
    if (formsGroups(column))
        return column;
    QStringList others;
    for (const Column& other : dataset.annotations.columns) {
        if (formsGroups(other))
            others << other.name;
    }
    const QString remedy = others.isEmpty() ? Tr::tr("Add a table of annotations with labels.")
                                            : Tr::tr("Choose one of: %1.").arg(someOf(others));
    throw InputError(dataset.name,
                     Tr::tr("The column \"%1\" holds measurements, not groups. %2").arg(column.name, remedy));
}

Column groupsOf(const Column& column)
{
    if (column.type == Column::Type::Category && !column.categories.contains(QString())) {
        std::vector<int> rows(column.codes.size());
        std::iota(rows.begin(), rows.end(), 0);
        return rowsOf(column, rows);
    }
    QStringList texts;
    texts.reserve(column.size());
    for (int row = 0; row < column.size(); ++row)
        texts << column.text(row);
    return categorised(column.name, texts);
}

int groupNamed(const Dataset& dataset, const Column& groups, const QString& typed)
{
    int code = placeAmong(groups.categories, typed);
    bool isNumber = false;
    if (const double number = typed.toDouble(&isNumber); code < 0 && isNumber)
        code = placeAmong(groups.categories, Column::ofNumbers({}, {number}).text(0));
    if (code >= 0)
        return code;
    const QString remedy = groups.categories.isEmpty() ? Tr::tr("It is empty, so choose another.")
                                                       : Tr::tr("Choose one of: %1.").arg(someOf(groups.categories));
    throw InputError(dataset.name,
                     Tr::tr("No spot or cell has \"%1\" in the column \"%2\". %3").arg(typed, groups.name, remedy));
}

} // namespace tissuary
