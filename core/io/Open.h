#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"

namespace tissuary {

enum class GenesIn : std::uint8_t { Rows, Columns };

/// What to open. Only `path` is needed; the rest adds to, or overrides, what is found there.
struct OpenOptions {
    QString path;
    QString positionsPath{};
    QString imagePath{};
    std::optional<double> imageScale{};      ///< Image pixels for each unit of the positions.
    std::optional<double> micronsPerPixel{}; ///< Microns for each unit of the positions.
    std::optional<GenesIn> genesIn{};        ///< For a count table. Unset means to judge by the names.
};

/// Reads a Space Ranger folder, a 10x Genomics matrix or a count table. Throws InputError or Cancelled.
/// `onSection` gets the image and the spots under the tissue, with no `observations`, before the counts are read.
DatasetPtr openDataset(const OpenOptions& options, Progress& progress,
                       const std::function<void(const Section&)>& onSection = {});

} // namespace tissuary
