#pragma once

#include <QPointF>
#include <vector>

namespace tissuary {

/// The median, over a sample of the points, of the distance to the nearest other place. 0 if there is none.
double medianPitch(const std::vector<QPointF>& places);

/// Whether most points are that far from their nearest, as spots and bins are and cells are not.
bool lieOnLattice(const std::vector<QPointF>& places);

} // namespace tissuary
