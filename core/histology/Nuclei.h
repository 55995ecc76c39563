#pragma once

#include "core/data/Slide.h"
#include "core/data/tissue/Outlines.h"
#include "core/numerics/Checkpoint.h"
#include "core/numerics/Workers.h"
#include "core/regions/Shape.h"

namespace tissuary {

enum class Staining : std::uint8_t { Eosin, Dab, Fluorescence };

/// Lengths are in microns.
struct NucleiOptions {
    std::optional<Staining> staining{}; ///< Unset, it is judged from the colours.
    double sensitivity = 1;             ///< It divides the threshold.
    double smoothing = 1.5;
    double leastArea = 8;
    double mostArea = 400;
};

struct Nuclei {
    struct One {
        QPointF centrePx;
        float area = 0;         ///< In square microns.
        float haematoxylin = 0; ///< The mean optical density, or the brightness from 0 to 1.
        float second = 0;       ///< Of eosin or DAB.
    };

    std::vector<One> all;
    Outlines outlines; ///< In the scan's pixels.
    Staining staining = Staining::Eosin;
};

/// Those whose centres lie `within` a part of the scan, tile by tile. One threshold serves the whole scan, so a nucleus
/// does not depend on the part.
Nuclei detectNuclei(const Slide& slide, double umPerPx, const Shape& within, const NucleiOptions& options,
                    Workers& workers, const Checkpoint& checkpoint = unwatched);

/// All of a scan, in its pixels.
Shape wholeOf(const Slide& slide);

} // namespace tissuary
