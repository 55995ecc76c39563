#pragma once

#include <QBrush>
#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>
#include <functional>
#include <variant>

namespace tissuary {

/// What a painter drew, with all clipping worked in: Qt's SVG writer knows none. It can be checked, and replayed on any
/// device.
struct Sheet {
    struct Shape {
        QPainterPath path;
        QPen pen;
        QBrush brush;
    };
    struct Picture {
        QImage image;
        QRectF rect;
    };
    struct Label {
        QString text;
        QFont font;
        QColor colour;
        QTransform place; ///< Of the start of its baseline.
        QRectF box;
    };

    double density = 1;     ///< The most pixels that a picture has for each unit.
    double leastLinePx = 0; ///< Thinner lines are drawn so wide.
    std::vector<std::variant<Shape, Picture, Label>> marks{};
    QStringList cut{};         ///< Labels that did not fit their clip, and were left out.
    double leastDensity = 1e9; ///< That of the coarsest picture which was to be shown smoothly.

    void record(const QSizeF& size, const std::function<void(QPainter&)>& paint);
    void replay(QPainter& painter) const;
    /// Those of its labels, in order.
    QStringList texts() const;
};

} // namespace tissuary
