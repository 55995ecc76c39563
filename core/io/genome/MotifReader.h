#pragma once

#include "core/data/Progress.h"
#include <array>

namespace tissuary {

struct Motif {
    QString name;
    std::vector<std::array<float, 4>> counts; ///< Of A, C, G and T at each position.
};

/// A JASPAR or MEME file. Names are made unique. Advances the current stage. Throws InputError or Cancelled.
std::vector<Motif> readMotifs(const QString& path, Progress& progress);

} // namespace tissuary
