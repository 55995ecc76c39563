#pragma once

#include "core/io/Counts.h"
#include "core/io/source/Survey.h"

namespace tissuary {

/// Adds to `survey` which way a table of values lies and what its columns are, by its first `mostCells`.
void surveyCountTable(const QString& path, const OpenOptions& options, std::int64_t mostCells, SampleSurvey& survey,
                      Progress& progress);

/// Surveys the whole table, which has names along its top and its left side, and reads what the survey found.
Counts readCountTable(const QString& path, const OpenOptions& options, SampleSurvey& survey, Progress& progress);

} // namespace tissuary
