#pragma once

#include "core/io/Open.h"

// What the names along a table's sides give away.
namespace tissuary {

/// Whether that heads a column of genes' names or ids, which may look like numbers.
bool namesGenes(const QString& title);

bool areEnsemblIds(const QStringList& names);
/// Ensembl ids, or a list with a well-known symbol in it.
bool areGenes(const QStringList& names);
/// Twenty or more of the first names are symbols of human genes.
bool areManySymbols(const QStringList& names);

/// Nearly all are short words in capitals or with a digit.
bool haveShapeOfSymbols(const QStringList& names);
/// Barcodes, or numbered spots, cells or samples.
bool areBarcodes(const QStringList& names);

/// Cuts DepMap's names, such as `KRAS (3845)`, down to their symbols, and returns the ids. Empty for other names.
QStringList takeBracketedIds(QStringList& names);

struct Orientation {
    GenesIn genesIn = GenesIn::Rows;
    bool isSure = true; ///< The names tell, or else one side is over twice as long as the other.
};

/// Which side looks more like genes. `corner` heads the row names, which may be only the first `shareOfRows` of them.
Orientation guessGenesIn(const QStringList& rowNames, const QStringList& columnNames, const QString& corner,
                         double shareOfRows = 1);

/// The names that look like what a spreadsheet makes of SEPT2 or MARCH1.
QStringList datesAmong(const QStringList& symbols);

} // namespace tissuary
