#pragma once

#include "widgets/document/DataEntry.h"

class QPainter;

namespace tissuary {

struct HoverLine {
    QString name;
    QString value;
    QRgb swatch = 0; ///< None if transparent.
};

/// What there is to say about an observation: its id and counts, its colour's value, its group and leading parts.
std::vector<HoverLine> hoverLines(const DataEntry& entry, const Colouring& colouring, const Colours& colours,
                                  int observation);

/// The lines on a plate beside `pointerPx`, kept inside `size`.
void paintHoverCard(QPainter& painter, const std::vector<HoverLine>& lines, const QPointF& pointerPx,
                    const QSizeF& size);

} // namespace tissuary
