#pragma once

#include "core/data/GeneSets.h"
#include "core/methods/Run.h"
#include "widgets/document/Document.h"

namespace tissuary {

constexpr QLatin1StringView drawnRegionsKey("drawn-regions");

/// What the current data set offers to the form of an analysis.
struct AnalysisChoices {

    explicit AnalysisChoices(const Document& document);

    /// The request with these data and inputs.
    RunRequest filled(RunRequest request) const;

    /// With further columns for the selections, the regions and the groups of results.
    DatasetPtr dataset;
    DatasetPtr opened;     ///< Without those.
    QStringList groupings; ///< Names of its category columns, the likeliest choice first.
    /// Results of all open data sets, this one's latest first; its gene lists and cell states; and the other data sets.
    std::vector<Input> inputs;
    QString types;  ///< The one of `groupings` that most likely names the cells' types. It may be empty.
    QString limits; ///< The quality limits, as a record has them. Empty if there are none.
};

/// Some of the observations, to run on.
struct Scope {
    QString label;
    int count = 0;
    std::function<bool(int)> holds;
};
/// The first is all within the quality limits, and the others are parts of that.
std::vector<Scope> scopesOf(const DataEntry& entry);

/// The data set with a column for the classes of its regions and one for each saved selection, for export.
DatasetPtr withRegionsAndSelections(const DataEntry& entry);

} // namespace tissuary
