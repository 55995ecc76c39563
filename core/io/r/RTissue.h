#pragma once

#include "core/data/Progress.h"
#include "core/io/anndata/Elements.h"
#include "core/io/r/RValue.h"

namespace tissuary::r {

/// The columns of a matrix of numbers. Empty for anything else.
Axes columnsOf(const Value& matrix);

/// Adds the samples, and the sections of the `images` of a Seurat object, which may be NULL.
void addImages(const Value& images, const QString& path, Counts& counts, const Progress& progress);

} // namespace tissuary::r
