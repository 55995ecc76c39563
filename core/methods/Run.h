#pragma once

#include "core/methods/Analysis.h"

namespace tissuary {

struct RunRequest {
    DatasetPtr dataset;
    QVariantMap values{}; ///< By parameter name, as typed or as values. Those left out take their defaults.
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 means one for each core.
    /// The only observations to use, ascending; unset for all. The result has missing values for the others.
    std::optional<std::vector<int>> observations{};
    QString scope{}; ///< What those are, for the record of the run.
    /// Tables of earlier results, by the name that a Ranking parameter gives them.
    QHash<QString, Table> rankings{};
    /// Likewise for a GeneSets parameter.
    QHash<QString, GeneSets> geneSets{};
    ResultPtr earlier{}; ///< For an analysis that uses `states`, or the result to revise.
    /// Results of any data set, by the name that an Outcome parameter gives them.
    QHash<QString, ResultPtr> results{};
    std::function<bool()> shouldStop{}; ///< For a stoppable analysis. It is called from the thread of the job.
    /// Other open data sets, by the name that a Data parameter gives them.
    QHash<QString, DatasetPtr> datasets{};
};

/// Checks the values, reads the files that they name, runs the analysis and records the run.
/// Throws InputError or Cancelled.
Result runAnalysis(const Analysis& analysis, const RunRequest& request, Progress& progress);

/// Revises the request's earlier result, which keeps its record but for the request's `values`. A null value unsets
/// one. Throws InputError or Cancelled.
Result reviseResult(const Analysis& analysis, const RunRequest& request, Progress& progress);

} // namespace tissuary
