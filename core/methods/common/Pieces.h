#pragma once

#include "core/data/Result.h"
#include "core/numerics/Dense.h"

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
/// The rows in which the first column of a table of numbers is not missing.
std::vector<int> filledRows(const Table& table);

/// Tables that all have columns, one below the other.
Table joinedRows(const std::vector<Table>& tables);

/// Puts `piece` in the place of the one of its name, or adds it.
void setPiece(Result& result, Piece piece);

} // namespace tissuary
