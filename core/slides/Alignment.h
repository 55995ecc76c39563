#pragma once

#include "core/data/Slide.h"
#include "core/data/tissue/Affine.h"
#include <QStringList>

namespace tissuary {

/// A feature of the slide, and where it belongs among the spots.
struct Landmark {
    QPointF slidePx;
    QPointF fullResPx;
};

/// `start` corrected to meet the landmarks: one shifts it, two also turn and scale it, and three or more that do not
/// lie on a line give the affine map of least squares. The result can always be inverted.
Affine alignedBy(const std::vector<Landmark>& landmarks, const Affine& start);

struct Placement {
    Affine slideToFullRes;
    QStringList warnings; ///< Such as that spots fall outside the slide.
};

/// Where a newly attached scan most likely lies under a section's spots. It may read the slide at low power.
Placement placeSlide(const Slide& slide, const Section& section);

} // namespace tissuary
