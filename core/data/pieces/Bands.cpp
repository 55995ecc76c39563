#include "core/data/pieces/Bands.h"

namespace tissuary {
namespace {

const std::vector<std::pair<QString, std::vector<double> Band::*>> fields{
    {"time", &Band::times}, {"mean", &Band::mean}, {"lower", &Band::lower}, {"upper", &Band::upper}};

} // namespace

void Band::appendTo(Table& table, const QStringList& names) const
{
    for (const auto& [name, values] : fields) {
        if (table.find(name) == nullptr)
            table.columns.push_back(Column::ofNumbers(name, {}));
        std::ranges::copy(this->*values,
                          std::back_inserter(std::ranges::find(table.columns, name, &Column::name)->numbers.edit()));
    }
    auto name = names.begin();
    for (Column& column : table.columns) {
        if (name == names.end() || column.type == Column::Type::Number)
            continue;
        if (column.type == Column::Type::Text)
            column.texts << QStringList(std::ssize(times), *name);
        else if (!column.categories.contains(*name))
            column.categories << *name;
        if (column.type == Column::Type::Category)
            column.codes.edit().resize(column.codes.size() + times.size(),
                                       static_cast<int>(column.categories.indexOf(*name)));
        ++name;
    }
}

std::vector<std::pair<QStringList, Band>> bandsIn(const Table& table, const QStringList& keys)
{
    std::vector<std::pair<QStringList, Band>> bands;
    const int count = table.has({}, {"time", "mean", "lower", "upper"}) ? table.rowCount() : 0;
    for (int row = 0; row < count; ++row) {
        QStringList names;
        for (const QString& key : keys)
            names << (table.find(key) != nullptr ? table.column(key).text(row) : QString());
        if (bands.empty() || bands.back().first != names)
            bands.emplace_back(names, Band());
        for (const auto& [name, values] : fields)
            (bands.back().second.*values).push_back(table.column(name).numbers[row]);
    }
    return bands;
}

} // namespace tissuary
