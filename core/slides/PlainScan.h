#pragma once

#include "core/slides/Level.h"
#include "core/slides/ScanFile.h"

namespace tissuary {

/// These decode a few rows at a time. All rows after a fault are drawn as damaged. They throw InputError or Cancelled.
Scan readJpegScan(const ScanFile& file, Progress& progress);
Scan readPngScan(const ScanFile& file, Progress& progress);

} // namespace tissuary
