#pragma once

#include "core/data/Progress.h"
#include "core/data/Slide.h"

namespace tissuary {

/// Whether the file, by its content, is a scan or a plain picture. Quick.
bool isSlide(const QString& path);

/// Opens a scan without reading more of it than it must. Throws InputError or Cancelled.
/// With `asInVersion2`, its pixels are those that projects of formats 1 and 2 refer to: nothing is cropped, and a MIRAX
/// file is its own small picture. `channels` are those of an earlier opening, shown differently.
std::shared_ptr<const Slide> openSlide(const QString& path, Progress& progress, bool asInVersion2 = false,
                                       const std::vector<Channel>& channels = {});

/// The picture of the slide's label, which may show patient details. Unset if there is none. Throws InputError.
std::optional<Image> readLabelPage(const QString& path);

} // namespace tissuary
