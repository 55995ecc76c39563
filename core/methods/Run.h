#pragma once

#include "core/methods/Input.h"

namespace tissuary {

struct RunRequest {
    DatasetPtr dataset;
    QVariantMap values{}; ///< By parameter name, as typed or as values. Those left out take their defaults.
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 means one for each core.
    /// The only observations to use, ascending; unset for all. The result has missing values for the others.
    std::optional<std::vector<int>> observations{};
    /// What those are, for the record of the run. Without `observations`, the path of a table that lists them.
    QString scope{};
    std::vector<Input> inputs{};        ///< What `values` can name by key.
    ResultPtr earlier{};                ///< The result to revise.
    std::function<bool()> shouldStop{}; ///< For a stoppable analysis. It is called from the thread of the job.
    /// `dataset` as a command opens it, if columns or embeddings have been added to that.
    DatasetPtr opened{};
    QVariantMap remarks{}; ///< Further settings for the record, such as the options of opening.
};

/// Checks the values, reads the files that they name, runs the analysis and records the run.
/// Throws InputError or Cancelled.
Result runAnalysis(const Analysis& analysis, RunRequest request, Progress& progress);

/// Revises the request's earlier result, which keeps its record but for the request's `values`. A null value unsets
/// one. Throws InputError or Cancelled.
Result reviseResult(const Analysis& analysis, const RunRequest& request, Progress& progress);

} // namespace tissuary
