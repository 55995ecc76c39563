#pragma once

#include "core/io/source/Source.h"

namespace tissuary {

/// Reads the counts and the tissue of one sample, as a whole job. Throws InputError or Cancelled.
Dataset readSample(Source source, const OpenOptions& options, Unpacker& unpacker, Progress& progress,
                   const SectionPreview& onSection);

} // namespace tissuary
