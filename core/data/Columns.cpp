#include "core/data/Columns.h"

#include "core/data/Tr.h"

#include <QCollator>
#include <QHash>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

bool isNumber(const QString& text)
{
    bool ok = false;
    return std::isfinite(text.toDouble(&ok)) && ok;
}

void dropUnusedCategories(Column& column)
{
    std::vector<bool> used(column.categories.size());
    for (const int code : column.codes) {
        if (code >= 0)
            used[code] = true;
    }
    const QStringList categories = std::exchange(column.categories, {});
    const std::vector<std::uint32_t> colours = std::exchange(column.colours, {});
    std::vector<int> newCode(used.size(), -1);
    for (int code = 0; code < categories.size(); ++code) {
        if (!used[code])
            continue;
        newCode[code] = static_cast<int>(column.categories.size());
        column.categories << categories[code];
        if (!colours.empty())
            column.colours.push_back(colours[code]);
    }
    for (int& code : column.codes.edit())
        code = code < 0 ? -1 : newCode[code];
}

/// `parts` has null for a table that lacks the column.
Column stackedColumn(const QString& name, const std::vector<const Column*>& parts, const std::vector<int>& rowCounts)
{
    const Column& first = **std::ranges::find_if(parts, [](const Column* part) { return part != nullptr; });
    const bool alike = std::ranges::all_of(parts, [&](const Column* part) {
        return part == nullptr ? first.type != Column::Type::Flag
                               : part->type == first.type && part->categories == first.categories;
    });
    if (!alike) {
        QStringList texts;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            for (int row = 0; row < rowCounts[i]; ++row)
                texts << (parts[i] == nullptr ? QString() : parts[i]->text(row));
        }
        return categorised(name, texts);
    }
    Column all = rowsOf(first, {});
    all.categories = first.categories;
    all.colours = first.colours;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Column part = parts[i] == nullptr ? rowsOf(first, std::vector<int>(rowCounts[i], -1)) : *parts[i];
        all.numbers.edit().insert(all.numbers.end(), part.numbers.begin(), part.numbers.end());
        all.codes.edit().insert(all.codes.end(), part.codes.begin(), part.codes.end());
        all.texts += part.texts;
    }
    return all;
}

} // namespace

Column categorised(const QString& name, const QStringList& texts)
{
    QStringList categories = texts;
    categories.removeDuplicates();
    categories.removeAll(QString());
    if (std::ranges::all_of(categories, isNumber)) {
        std::ranges::stable_sort(categories, {}, [](const QString& text) { return text.toDouble(); });
    } else {
        // One language for all, so that results do not depend on the computer.
        QCollator natural{QLocale(QLocale::English)};
        natural.setNumericMode(true);
        std::ranges::stable_sort(categories, std::cref(natural));
    }
    QHash<QString, int> codeOf;
    for (int code = 0; code < categories.size(); ++code)
        codeOf.insert(categories[code], code);
    std::vector<int> codes;
    codes.reserve(texts.size());
    for (const QString& text : texts)
        codes.push_back(codeOf.value(text, -1));
    return Column::ofCategories(name, std::move(codes), categories);
}

Column rowsOf(const Column& column, const std::vector<int>& rows)
{
    if (column.type == Column::Type::Flag && std::ranges::count(rows, -1) > 0) {
        return rowsOf(
            Column::ofCategories(column.name, {column.numbers.begin(), column.numbers.end()}, {"false", "true"}), rows);
    }
    Column taken = Column::ofCategories(column.name, {}, column.categories);
    taken.type = column.type;
    taken.colours = column.colours;
    taken.ordered = column.ordered;
    taken.title = column.title;
    taken.refers = column.refers;
    const auto take = [&rows](const auto& from, auto& to, const auto& missing) {
        to.reserve(std::ssize(rows));
        for (const int row : rows)
            to.push_back(row < 0 ? missing : from[row]);
    };
    if (column.type == Column::Type::Text)
        take(column.texts, taken.texts, QString());
    else if (column.type == Column::Type::Category)
        take(column.codes, taken.codes.edit(), -1);
    else
        take(column.numbers, taken.numbers.edit(), NAN);
    dropUnusedCategories(taken);
    return taken;
}

Table rowsOf(const Table& table, const std::vector<int>& rows)
{
    Table taken;
    for (const Column& column : table.columns)
        taken.columns.push_back(rowsOf(column, rows));
    return taken;
}

Table stacked(const std::vector<Table>& tables, const std::vector<int>& rowCounts)
{
    Table all;
    for (const Table& table : tables) {
        for (const Column& column : table.columns) {
            if (all.find(column.name) != nullptr)
                continue;
            std::vector<const Column*> parts;
            parts.reserve(tables.size());
            for (const Table& other : tables)
                parts.push_back(other.find(column.name));
            all.columns.push_back(stackedColumn(column.name, parts, rowCounts));
        }
    }
    return all;
}

QString freeName(const Table& table, const QString& name)
{
    QString free = name;
    for (int number = 2; table.find(free) != nullptr; ++number)
        free = name + '_' + QString::number(number);
    return free;
}

QString someOf(const QStringList& names)
{
    constexpr qsizetype most = 12;
    const QString first = names.mid(0, most).join(", ");
    return names.size() <= most ? first : Tr::tr("%1 and %2 more").arg(first, QString::number(names.size() - most));
}

Table spreadRows(const Table& table, const std::vector<int>& places, int count)
{
    std::vector<int> rows(count, -1);
    for (int row = 0; row < std::ssize(places); ++row)
        rows[places[row]] = row;
    return rowsOf(table, rows);
}

} // namespace tissuary
