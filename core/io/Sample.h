#pragma once

#include "core/io/source/Source.h"

namespace tissuary {

/// Reads the counts and the tissue of one sample, as a whole job, and adds the columns of a table to `survey`.
/// Throws InputError or Cancelled.
Dataset readSample(Source source, const OpenOptions& options, Unpacker& unpacker, Progress& progress,
                   const SectionPreview& onSection, SampleSurvey& survey);

/// Cells x peaks, from any matrix that has peaks, or from fragments, which are counted in tiles. Advances the current
/// stage. Throws InputError or Cancelled.
Dataset readAccessibility(const QString& path, Progress& progress);

} // namespace tissuary
