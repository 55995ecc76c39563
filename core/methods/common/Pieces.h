#pragma once

#include "core/data/Result.h"
#include "core/data/Rows.h"
#include "core/data/matrix/Matrix.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Significance.h"

namespace tissuary {

/// One name for each of `count` things: `pattern` with its number.
QStringList numbered(const QString& pattern, int count);

Column columnOf(const QString& name, const Eigen::VectorXf& values);
Table tableOf(const RowMatrix& values, const QStringList& names);
/// The table, after a first column of texts.
Table labelled(const QString& name, const QStringList& labels, Table table);
NamedArray arrayOf(const QString& name, const RowMatrix& values);
Piece lossPiece(const QString& title, const std::vector<double>& lossByEpoch);
/// For Progress::preview.
Piece mapPreview(const QString& title, const RowMatrix& map);

/// The numbers of a table that has nothing else.
RowMatrix matrixOf(const Table& table);
/// Empty if the piece has no such array of two axes.
RowMatrix matrixOf(const Piece& piece, const QString& array);
/// Lists of names of any lengths as one table, for a model.
Table namedLists(const std::vector<std::pair<QString, QStringList>>& lists);
QStringList listIn(const Piece& model, const QString& list);
/// Whole numbers as an array of one row, and back.
NamedArray arrayOf(const QString& name, const std::vector<int>& values);
std::vector<int> wholeNumbersOf(const Piece& piece, const QString& array);
/// Those of `all` that lie at `places`.
std::vector<int> picked(const std::vector<int>& all, std::vector<int> places);

/// The sum of the values of each of these observations.
Eigen::VectorXf totalsOf(const Matrix& matrix, const std::vector<int>& observations);

/// The rows in which the first column of a table of numbers is not missing.
std::vector<int> filledRows(const Table& table);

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

/// Tables that all have columns, one below the other.
Table joinedRows(const std::vector<Table>& tables);

/// Puts `piece` in the place of the one of its name, or adds it.
void setPiece(Result& result, Piece piece);

} // namespace tissuary
