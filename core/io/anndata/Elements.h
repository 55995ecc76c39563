#pragma once

// Columns, tables and embeddings, as AnnData and loom store them.

#include "core/data/Progress.h"
#include "core/io/Counts.h"
#include "core/io/arrays/ArrayTree.h"

namespace tissuary {

/// Coordinates: a list of numbers for each axis.
using Axes = std::vector<std::vector<double>>;

/// AnnData's `obs` or `var`.
struct Frame {
    QStringList index;
    Table table;
};

/// Reads a table of any generation of AnnData, of at most `rowLimit` rows. Columns of unknown types are added to
/// `skipped`.
Frame readFrame(const ArrayTree& file, const QString& path, std::int64_t rowLimit, QStringList& skipped,
                const Progress& progress);

/// The first text of an array. Empty if there is no such array.
QString textAt(const ArrayTree& file, const QString& path);

/// Unset unless the array is a list of numbers, flags or text.
std::optional<Column> columnOf(const QString& name, const StoredArray& array, const Progress& progress);

/// The cells of any column as text.
QStringList textsOf(const Column& column);

/// The same cells as categories, in natural order. An empty cell is missing.
Column asCategories(const Column& column);

/// The first column with one of these names, in any letter case, or null.
const Column* findAny(const Table& table, const QStringList& names);

/// Removes a column and returns its cells as text. Empty if there is none.
QStringList takeTexts(Table& table, const Column* column);

/// Fills in the symbols, ids, types and annotations of the features from their names and columns.
void setFeatures(Counts& counts, Frame features);

/// The columns of an array with `rows` rows. Empty unless it is numeric and has a likely width for coordinates.
Axes axesOf(const StoredArray& array, std::int64_t rows, const Progress& progress);

/// Adds an embedding under a plain title, keeping maps such as UMAP before the others.
void addEmbedding(Counts& counts, const QString& key, Axes axes);

void noteSkipped(Counts& counts, const QStringList& skipped);

} // namespace tissuary
