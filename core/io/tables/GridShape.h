#pragma once

#include "core/io/tables/TableReader.h"

namespace tissuary {

/// Which columns of a table of numbers hold what, as its first rows show.
struct GridShape {
    QStringList header{}; ///< A title for every column. Those that the file lacks are made up.
    int name = 0;
    int secondName = -1;
    int firstValue = 1;
    int valueCount = 0;
    int isDefault = -1;    ///< DepMap's mark on one of a model's several rows.
    bool xena = false;     ///< The values are log2(TPM + 0.001).
    bool stranded = false; ///< STAR's three columns count one sample: on both strands, and on each.
    QStringList notes{};
};

/// Leaves `table` at its first row of values. Throws InputError.
GridShape surveyGrid(TableReader& table, const QString& path);

/// Whether this names a row in which HTSeq or STAR sum up the reads that belong to no gene.
bool isSummaryRow(const QString& name);

} // namespace tissuary
