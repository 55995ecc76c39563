#pragma once

#include "core/data/GeneSets.h"
#include "widgets/document/Document.h"

namespace tissuary {

/// What the current data set offers to the form of an analysis.
struct AnalysisChoices {
    /// Some of the observations, to run on.
    struct Scope {
        QString label;
        std::vector<int> observations;
    };

    explicit AnalysisChoices(const Document& document);

    /// With further columns for the selections, the regions and the groups of results.
    DatasetPtr dataset;
    QStringList groupings;     ///< Names of its category columns, the likeliest choice first.
    std::vector<Scope> scopes; ///< The first is all within the quality limits, and the others are parts of that.
    std::vector<std::pair<QString, Table>> rankings; ///< From results, the latest first.
    std::vector<GeneSets> geneSets; ///< This data set's lists, and the sets that results of any open one hold.
    ResultPtr states;               ///< The current deconvolution, or null.
    std::vector<std::pair<QString, ResultPtr>> results; ///< Those of all open data sets, the latest first.
    /// By name. Only a form that takes a second data set fills them in.
    std::vector<std::pair<QString, DatasetPtr>> others;
};

/// The other open data sets that hold expression, by name, with their clusters as a further column.
std::vector<std::pair<QString, DatasetPtr>> otherDatasets(const Document& document);

/// The data set with a column for the classes of its regions and one for each saved selection, for export.
DatasetPtr withRegionsAndSelections(const DataEntry& entry);

} // namespace tissuary
