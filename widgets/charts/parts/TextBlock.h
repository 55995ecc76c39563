#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace tissuary {

/// A text that is broken into lines of a given width: after words where it can be, and never cut short.
struct TextBlock {
    TextBlock(const QString& text, const QFont& typeface, double widestPx);

    QFont font;
    QStringList lines;
    double widthPx = 0;
    bool breaksWord = false;

    double linePx() const { return font.pixelSize() + 1; }
    double heightPx() const { return linePx() * static_cast<double>(lines.size()); }
    /// `at` is half way down the block: at its left, middle or right, as `side` says.
    void paint(QPainter& painter, const QPointF& at, Qt::AlignmentFlag side) const;
};

} // namespace tissuary
