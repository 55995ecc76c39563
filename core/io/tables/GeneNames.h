#pragma once

#include "core/io/Open.h"

// What the names along a table's sides give away.
namespace tissuary {

bool areEnsemblIds(const QStringList& names);
/// Ensembl ids, or a list with a well-known symbol in it.
bool areGenes(const QStringList& names);
/// Nearly all are short words in capitals or with a digit.
bool haveShapeOfSymbols(const QStringList& names);
/// Barcodes, or numbered spots, cells or samples.
bool areBarcodes(const QStringList& names);

/// Cuts DepMap's names, such as `KRAS (3845)`, down to their symbols, and returns the ids. Empty for other names.
QStringList takeBracketedIds(QStringList& names);

/// Which side looks more like genes. `rowNames` may be only the first `shareOfRows` of them.
GenesIn guessGenesIn(const QStringList& rowNames, const QStringList& columnNames, double shareOfRows = 1);

/// The names that look like what a spreadsheet makes of SEPT2 or MARCH1.
QStringList datesAmong(const QStringList& symbols);

} // namespace tissuary
