#pragma once

#include <QPointF>
#include <vector>

namespace tissuary {

/// The median, over a sample of the points, of the distance to the nearest other place. 0 if there is none.
double medianPitch(const std::vector<QPointF>& places);

} // namespace tissuary
