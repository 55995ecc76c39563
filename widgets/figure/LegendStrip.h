#pragma once

#include "widgets/document/Colouring.h"
#include <QRectF>

class QPainter;

namespace tissuary {

/// How high a legend is when it flows under a panel of that width. Zero if it has nothing to explain.
double stripHeightPx(const Legend& legend, double widthPx);
void paintStrip(QPainter& painter, const QRectF& rect, const Legend& legend, bool italicTitle);

} // namespace tissuary
