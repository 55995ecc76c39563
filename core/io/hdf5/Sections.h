#pragma once

#include "core/io/hdf5/Elements.h"

namespace tissuary {

/// Finds the column of `counts.annotations` that names the samples, and makes a section for each from `positions`
/// (x, then y; may be empty) and from the file's `uns/spatial`, if it has that.
void addSamplesAndSections(const Hdf5File& file, const Axes& positions, Counts& counts, const Progress& progress);

} // namespace tissuary
