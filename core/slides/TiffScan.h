#pragma once

#include "core/slides/Level.h"
#include "core/slides/ScanFile.h"

namespace tissuary {

/// Reads SVS, OME-TIFF, and pyramidal or plain TIFF. Throws InputError or Cancelled.
Scan readTiffScan(const std::shared_ptr<const ScanFile>& file, const std::vector<Channel>& channels,
                  Progress& progress);

/// Unset if the file has no label. Throws InputError.
std::optional<Image> readTiffLabel(const std::shared_ptr<const ScanFile>& file);

} // namespace tissuary
