#pragma once

#include "core/io/anndata/Elements.h"

namespace tissuary {

/// Finds the column of `counts.annotations` that names the samples, and makes a section for each from `positions`
/// (x, then y; may be empty) and from the file's `uns/spatial`, if it has that.
void addSamplesAndSections(const ArrayTree& file, const Axes& positions, Counts& counts, const Progress& progress);

/// The same for a file that has no `uns/spatial`.
void addSamplesAndSections(const QString& path, const Axes& positions, Counts& counts, const Progress& progress);

/// Gives the section the pitch of its spots or cells. If their `id`s are those of Visium, that gives the pixel size
/// too.
void measureByIds(Section& section, const QString& id);

} // namespace tissuary
