#pragma once

#include "widgets/document/Colouring.h"
#include "widgets/theme/Theme.h"
#include <QMargins>
#include <QRectF>

class QPainter;

namespace tissuary {

constexpr int colourBarHeightPx = 64;

/// The bar of a legend that has a scale, with its ends and unit.
void paintColourBar(QPainter& painter, const QRectF& rect, const Legend& legend, const Theme& theme);

/// What `paintInsetLegend` takes of a view of that size.
QMargins insetLegendMargins(const Legend& legend, const QSize& size, bool onRight = false);
/// A small legend on a plate in a top corner, in columns. If those would be too wide, it runs along the top.
void paintInsetLegend(QPainter& painter, const Legend& legend, const QSize& size, const Theme& theme,
                      bool onRight = false);

/// How high a legend is when it flows like text under a chart or panel of that width. Zero if it explains nothing.
double stripHeightPx(const Legend& legend, double widthPx);
void paintStrip(QPainter& painter, const QRectF& rect, const Legend& legend, const Theme& theme,
                bool italicTitle = false);

/// A short bar between the texts of its ends, from the top left of `line`. Returns where it ends.
double paintShortBar(QPainter& painter, QRectF line, ColourMap map, const std::pair<QString, QString>& ends,
                     double barPx);

/// A bar of round length in the bottom left corner. It is labelled in pixels if `umPerUnit` is unset.
void paintScaleBar(QPainter& painter, const QSizeF& size, double pxPerUnit, std::optional<double> umPerUnit,
                   const Theme& theme);

/// The greatest of 1, 2 or 5 times a power of ten that is at most `limit`.
double roundLength(double limit);

/// A rounded plate that sets text off from what lies under it.
void paintPlate(QPainter& painter, const QRectF& rect, const Theme& theme);

} // namespace tissuary
