#pragma once

#include "core/data/pieces/Bands.h"
#include "core/numerics/Smoother.h"

namespace tissuary {

/// One of the curves over pseudotime, with its 95% band, which stays above `least`.
inline Band bandOf(const Smoother::Curves& curves, int column, double least)
{
    Band band;
    for (int step = 0; step < Smoother::stepCount; ++step) {
        const double margin = 1.96 * curves.error(step, column);
        band.times.push_back(step / (Smoother::stepCount - 1.0));
        band.mean.push_back(curves.mean(step, column));
        band.lower.push_back(std::max(band.mean.back() - margin, least));
        band.upper.push_back(band.mean.back() + margin);
    }
    return band;
}

} // namespace tissuary
