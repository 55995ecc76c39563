#pragma once

#include "core/methods/Run.h"

namespace tissuary {

/// Adds to `run` what a resolved parameter names that is in no file: `given`, unless it is null, and the columns and
/// embeddings that the data set was not opened with.
void recordInMemoryInputs(RunRecord& run, const Parameter& parameter, const Input* given, const AnalysisInput& input,
                          const RunRequest& request);
void recordScope(RunRecord& run, const std::vector<int>& observations, int count);

/// The values that name the run's inputs again.
QVariantMap valuesOf(const RunRecord& run);
/// The request that repeats the run, but for its data set and inputs.
RunRequest requestOf(const Analysis& analysis, const RunRecord& run);

/// Has the request use the lists that the run took from the window, as they were then.
void useRecordedGeneSets(const Analysis& analysis, const RunRecord& run, RunRequest& request);

/// Whether a command can repeat the run only with files that `writeInputFiles` makes.
bool needsInputFiles(const Analysis& analysis, const RunRecord& run, const Dataset& dataset);

/// Writes those files. Throws InputError or Cancelled.
void writeInputFiles(const Analysis& analysis, const RunRecord& run, const Dataset& dataset, const QString& folder,
                     Progress& progress);

/// The arguments after `tissuary` that repeat the run, with those files in `folder`. They lack `--out`.
/// Throws InputError if the record lacks its scope.
QStringList rerunArguments(const Analysis& analysis, const RunRecord& run, const Dataset& dataset,
                           const QString& folder);

/// The words as one line for a POSIX shell.
QString shellLine(const QStringList& words);

} // namespace tissuary
