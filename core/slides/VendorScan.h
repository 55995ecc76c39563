#pragma once

#include "core/slides/Level.h"

namespace tissuary {

/// Whether the file is in a scanner's own format, other than SVS, that OpenSlide reads.
bool isVendorScan(const QString& path);

/// These read any format of OpenSlide's, and throw InputError.
Scan readVendorScan(const QString& path, bool cropped = true);
std::optional<Image> readVendorLabel(const QString& path);

} // namespace tissuary
