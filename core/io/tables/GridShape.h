#pragma once

#include "core/io/source/Survey.h"
#include "core/io/tables/TableReader.h"

namespace tissuary {

/// What the user says of some columns of numbers, in place of what their content shows.
class ColumnChoices {
public:
    /// As `OpenOptions::columns` has them. Throws InputError.
    explicit ColumnChoices(const QStringList& corrections = {});

    bool takes(const QString& name) const { return m_taken.value(name.toLower(), false); }
    bool leavesOut(const QString& name) const { return !m_taken.value(name.toLower(), true); }

private:
    QHash<QString, bool> m_taken;
};

/// Which columns of a table of numbers hold what, as its first rows show.
struct GridShape {
    QStringList header{}; ///< A title for every column. Those that the file lacks are made up.
    int name = 0;
    int secondName = -1;
    int firstValue = 1;
    std::vector<int> values{};
    std::vector<int> texts{}; ///< Columns of words, other than the names.
    int isDefault = -1;       ///< DepMap's mark on one of a model's several rows.
    bool xena = false;        ///< The values are log2(TPM + 0.001).
    bool stranded = false;    ///< STAR's three columns count one sample: on both strands, and on each.
    bool estimatedCounts = false;
    std::vector<SurveyedPart> parts{}; ///< The columns that are neither values nor texts.
    QStringList notes{};
};

/// Leaves `table` at its first row of values. Throws InputError.
GridShape surveyGrid(TableReader& table, const QString& path, const ColumnChoices& choices);

/// Whether this names a row in which HTSeq or STAR sum up the reads that belong to no gene.
bool isSummaryRow(const QString& name);

} // namespace tissuary
