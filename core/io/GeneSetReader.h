#pragma once

#include "core/data/GeneSets.h"

namespace tissuary {

/// Marker sets that come with the program. They are compiled from general knowledge, not derived from a study.
struct BuiltInGeneSets {
    QString name;  ///< Stable and untranslated, such as `human-tumour`.
    QString title; ///< For the user.
};

std::vector<BuiltInGeneSets> builtInGeneSets();

/// Reads a built-in set, a GMT file, or a marker table with a column for each type, a row for each type, or a row for
/// each gene and type. Of a table of differential expression, each type gets its best raised genes. Throws InputError.
GeneSets readGeneSets(const QString& pathOrBuiltInName);

/// Where a header has these, by the names that the usual tools give them; -1 if it has none.
int findGeneColumn(const QStringList& header);
int findFoldChangeColumn(const QStringList& header);
int findAdjustedPColumn(const QStringList& header);

/// Whether a header names a column of genes and one of their sets.
bool isMarkerHeader(const QStringList& header);

/// Whether `name`, in any letter case, is in a built-in set.
bool isKnownGene(const QString& name);

} // namespace tissuary
