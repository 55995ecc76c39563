#pragma once

#include "core/data/Slide.h"
#include <QStringList>

namespace tissuary {

/// (x, y) goes to (m11 x + m21 y + dx, m12 x + m22 y + dy).
struct Affine {
    double m11 = 1;
    double m12 = 0;
    double m21 = 0;
    double m22 = 1;
    double dx = 0;
    double dy = 0;

    QPointF map(const QPointF& p) const
    {
        return {(m11 * p.x()) + (m21 * p.y()) + dx, (m12 * p.x()) + (m22 * p.y()) + dy};
    }
    bool operator==(const Affine&) const = default;
};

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
