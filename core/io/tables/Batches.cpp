#include "core/io/tables/Batches.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/parquet/Parquet.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/TableReader.h"

#include <cmath>

namespace tissuary {
namespace {

void addKey(Column& column, const QString& key)
{
    if (column.categories.isEmpty() || column.categories.back() != key)
        column.categories << key;
    column.codes.push_back(static_cast<int>(column.categories.size()) - 1);
}

Column keysOf(const Column& numbers)
{
    Column keys = Column::ofCategories(numbers.name, {}, {});
    for (int row = 0; row < numbers.size(); ++row) {
        if (row > 0 && numbers.numbers[row] == numbers.numbers[row - 1])
            keys.codes.push_back(keys.codes.back());
        else
            addKey(keys, QString::number(numbers.numbers[row], 'g', 16));
    }
    return keys;
}

} // namespace

Batches::Batches(const QString& path, Progress& progress)
    : m_path(path), m_progress(progress),
      m_header(isParquet(path) ? parquetColumns(path, progress) : alignedHeader(TableReader(path, progress)))
{
}

int Batches::want(std::initializer_list<const char*> names, bool areKeys)
{
    const int column = findColumn(m_header, names);
    if (column < 0)
        return -1;
    m_empty.columns.push_back(areKeys ? Column::ofCategories(m_header[column], {}, {})
                                      : Column::ofNumbers(m_header[column], {}));
    return m_empty.columnCount() - 1;
}

void Batches::read(const std::function<void(const Table&)>& take) const
{
    if (!isParquet(m_path)) {
        readText(take);
        return;
    }
    QStringList names;
    std::ranges::transform(m_empty.columns, std::back_inserter(names), &Column::name);
    readParquetGroups(m_path, names, m_progress, [&](Table batch) {
        for (int place = 0; place < batch.columnCount(); ++place) {
            Column& column = batch.columns[place];
            const bool wantsKeys = m_empty.columns[place].type == Column::Type::Category;
            if (!wantsKeys && column.type == Column::Type::Category)
                throw InputError(
                    m_path, Tr::tr("The column \"%1\" should hold numbers. Export the table again.").arg(column.name));
            if (wantsKeys && column.type != Column::Type::Category)
                column = keysOf(column);
        }
        take(batch);
    });
}

void Batches::readText(const std::function<void(const Table&)>& take) const
{
    TableReader table(m_path, m_progress);
    for (int left = headerRowOf(table); left >= 0; --left)
        table.next();
    std::vector<int> places;
    places.reserve(m_empty.columns.size());
    for (const Column& column : m_empty.columns)
        places.push_back(static_cast<int>(m_header.indexOf(column.name)));
    Table batch = m_empty;
    while (table.next()) {
        for (int place = 0; !table.isAside() && place < batch.columnCount(); ++place) {
            if (Column& column = batch.columns[place]; column.type == Column::Type::Category)
                addKey(column, table.text(places[place]));
            else
                column.numbers.push_back(table.requireNumber(places[place]));
        }
        if (batch.rowCount() == 1 << 16)
            take(std::exchange(batch, m_empty));
    }
    take(batch);
}

} // namespace tissuary
