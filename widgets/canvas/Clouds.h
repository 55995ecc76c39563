#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/document/DataEntry.h"

namespace tissuary {

/// `colour` as an observation outside the selection shows it.
QRgb faded(QRgb colour, const QColor& background);

/// The colour of an observation over a picture, where low values fade out and zeros are not painted.
QRgb overPicture(const Colours& colours, int observation);

/// The observations at their positions. Faded ones go under the rest. Among those, either higher values lie on top, or
/// the order is shuffled, the same way each time. With `nearness`, near ones lie on top and far ones pale.
PointCloud cloudOf(const std::vector<int>& observations, const std::vector<QPointF>& positions,
                   const std::vector<float>& nearness, const DataEntry& entry, const Colours& colours, bool highOnTop,
                   const QColor& background, bool onPicture);

} // namespace tissuary
