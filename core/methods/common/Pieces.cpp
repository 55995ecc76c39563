#include "core/methods/common/Pieces.h"

#include "core/data/Columns.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace tissuary {

QStringList numbered(const QString& pattern, int count)
{
    QStringList names;
    for (int i = 1; i <= count; ++i)
        names << pattern.arg(i);
    return names;
}

Column columnOf(const QString& name, const Eigen::VectorXf& values)
{
    return Column::ofNumbers(name, {values.begin(), values.end()});
}

Table tableOf(const RowMatrix& values, const QStringList& names)
{
    Table table;
    // A wide matrix is read a line of the processor's cache at a time.
    constexpr Eigen::Index together = 16;
    for (Eigen::Index first = 0; first < values.cols(); first += together) {
        const RowMatrix some = values.middleCols(first, std::min(together, values.cols() - first));
        for (int j = 0; j < some.cols(); ++j)
            table.columns.push_back(columnOf(names[first + j], some.col(j)));
    }
    return table;
}

Table labelled(const QString& name, const QStringList& labels, Table table)
{
    table.columns.insert(table.columns.begin(), Column::ofTexts(name, labels));
    return table;
}

NamedArray arrayOf(const QString& name, const RowMatrix& values)
{
    return {.name = name,
            .shape = {values.rows(), values.cols()},
            .values = {values.data(), values.data() + values.size()}};
}

Piece lossPiece(const QString& title, const std::vector<double>& lossByEpoch)
{
    std::vector<double> epochs(lossByEpoch.size());
    std::iota(epochs.begin(), epochs.end(), 1);
    return {.name = "loss",
            .title = title,
            .kind = Piece::Kind::Curve,
            .table = {{Column::ofNumbers("epoch", epochs), Column::ofNumbers("loss", lossByEpoch)}}};
}

Piece mapPreview(const QString& title, const RowMatrix& map)
{
    return {
        .name = "map", .title = title, .kind = Piece::Kind::Embedding, .table = tableOf(map.leftCols(2), {"x", "y"})};
}

RowMatrix matrixOf(const Table& table)
{
    RowMatrix values(table.rowCount(), table.columnCount());
    for (int j = 0; j < values.cols(); ++j)
        std::ranges::copy(table.columns[j].numbers, values.col(j).begin());
    return values;
}

RowMatrix matrixOf(const Piece& piece, const QString& array)
{
    const auto found = std::ranges::find(piece.arrays, array, &NamedArray::name);
    if (found == piece.arrays.end() || found->shape.size() != 2 || found->values.empty())
        return {};
    return Eigen::Map<const RowMatrix>(found->values.data(), found->shape[0], found->shape[1]);
}

std::vector<int> filledRows(const Table& table)
{
    std::vector<int> rows = indices(table.rowCount());
    std::erase_if(rows, [&](int row) { return std::isnan(table.columns.front().numbers[row]); });
    return rows;
}

Table joinedRows(const std::vector<Table>& tables)
{
    std::vector<int> sizes(tables.size());
    std::ranges::transform(tables, sizes.begin(), &Table::rowCount);
    return stacked(tables, sizes);
}

void setPiece(Result& result, Piece piece)
{
    const auto found = std::ranges::find(result.pieces, piece.name, &Piece::name);
    (found != result.pieces.end() ? *found : result.pieces.emplace_back()) = std::move(piece);
}

Table namedLists(const std::vector<std::pair<QString, QStringList>>& lists)
{
    QStringList owners;
    QStringList entries;
    for (const auto& [name, list] : lists) {
        owners += QStringList(list.size(), name);
        entries += list;
    }
    return {{Column::ofTexts("list", owners), Column::ofTexts("name", entries)}};
}

QStringList listIn(const Piece& model, const QString& list)
{
    QStringList entries;
    for (int row = 0; model.table.has({"list", "name"}) && row < model.table.rowCount(); ++row) {
        if (model.table.column("list").text(row) == list)
            entries << model.table.column("name").text(row);
    }
    return entries;
}

NamedArray arrayOf(const QString& name, const std::vector<int>& values)
{
    return {.name = name, .shape = {1, std::ssize(values)}, .values = {values.begin(), values.end()}};
}

std::vector<int> wholeNumbersOf(const Piece& piece, const QString& array)
{
    std::vector<int> numbers;
    const RowMatrix values = matrixOf(piece, array);
    numbers.reserve(values.size());
    for (const float value : std::span(values.data(), values.size()))
        numbers.push_back(std::abs(value) < 1e9F ? static_cast<int>(value) : -1);
    return numbers;
}

std::vector<int> picked(const std::vector<int>& all, std::vector<int> places)
{
    std::ranges::transform(places, places.begin(), [&all](int place) { return all[place]; });
    return places;
}

Eigen::VectorXf totalsOf(const Matrix& matrix, const std::vector<int>& observations)
{
    return Eigen::VectorXd::Map(matrix.totals().data(), matrix.observationCount())(observations).cast<float>();
}

} // namespace tissuary
