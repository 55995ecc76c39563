#include "core/data/Table.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace tissuary {
namespace {

Column emptyColumn(QString name, Column::Type type)
{
    Column column;
    column.name = std::move(name);
    column.type = type;
    return column;
}

} // namespace

Column Column::ofNumbers(QString name, std::vector<double> numbers)
{
    Column column = emptyColumn(std::move(name), Type::Number);
    column.numbers = std::move(numbers);
    return column;
}

Column Column::ofFlags(QString name, const std::vector<bool>& flags)
{
    Column column = emptyColumn(std::move(name), Type::Flag);
    column.numbers.edit().assign(flags.begin(), flags.end());
    return column;
}

Column Column::ofTexts(QString name, QStringList texts)
{
    Column column = emptyColumn(std::move(name), Type::Text);
    column.texts = std::move(texts);
    return column;
}

Column Column::ofCategories(QString name, std::vector<int> codes, QStringList categories)
{
    Column column = emptyColumn(std::move(name), Type::Category);
    column.codes = std::move(codes);
    column.categories = std::move(categories);
    return column;
}

int Column::size() const
{
    if (type == Type::Text)
        return static_cast<int>(texts.size());
    return static_cast<int>(type == Type::Category ? codes.size() : numbers.size());
}

QString Column::text(int row) const
{
    switch (type) {
    case Type::Number:
        return std::isnan(numbers[row]) ? QString() : QString::number(numbers[row], 'g', 9);
    case Type::Flag:
        return numbers[row] != 0 ? QStringLiteral("true") : QStringLiteral("false");
    case Type::Text:
        return texts[row];
    case Type::Category:
        return categories.value(codes[row]);
    }
    return {};
}

const Column* Table::find(const QString& name) const
{
    const auto found = std::ranges::find(columns, name, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

const Column& Table::column(const QString& name) const
{
    if (const Column* found = find(name))
        return *found;
    throw std::out_of_range("no column named " + name.toStdString());
}

bool Table::has(const QStringList& names, const QStringList& numeric) const
{
    return std::ranges::all_of(names + numeric, [&](const QString& name) {
        const Column* found = find(name);
        return found != nullptr && (found->type == Column::Type::Number || !numeric.contains(name));
    });
}

} // namespace tissuary
