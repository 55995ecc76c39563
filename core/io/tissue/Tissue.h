#pragma once

#include "core/io/Open.h"
#include "core/io/source/Source.h"
#include "core/io/tissue/Positions.h"

namespace tissuary {

/// A piece of tissue before its spots are matched with a matrix.
struct Tissue {
    QString positionsPath;
    std::vector<Position> positions;
    Section section; ///< With the spots under the tissue, and no observations.
    QStringList notes;
};

/// Reads the positions and the image, and works out the sizes. What `options` names wins over what `source` found.
/// Unset if there are no positions.
std::optional<Tissue> readTissue(const Source& source, const OpenOptions& options, Progress& progress);

/// Applies the image and the scales of `options` to sections that came with the counts.
void adjustSections(Dataset& dataset, const OpenOptions& options, Progress& progress);

} // namespace tissuary
