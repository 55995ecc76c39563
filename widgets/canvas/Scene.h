#pragma once

#include "core/data/Slide.h"

#include <QColor>
#include <QImage>
#include <QPainterPath>
#include <QTransform>

namespace tissuary {

struct SlideLayer {
    std::shared_ptr<const Slide> slide;
    QTransform slideToScene;
    double opacity = 1;
    QString subject{}; ///< What it is a picture of. While it loads, an earlier one of the same stands in.
};

/// In drawing order.
struct PointCloud {
    std::vector<QPointF> positions;
    std::vector<QRgb> colours; ///< With alpha.
};

constexpr double outlineWidthPx = 1.2;

struct PointLayer {
    std::shared_ptr<const PointCloud> cloud;
    double diameter = 1; ///< In scene units.
    bool filled = true;
    bool outlined = false; ///< Around a fill the line is darker; alone it has the point's colour.
    double opacity = 1;
    bool squares = false;

    /// Whether white lines the inside of rings of that radius, so that they show on any stain.
    bool isLined(double radiusPx) const { return outlined && !filled && radiusPx > 4 * outlineWidthPx; }
};

/// A slice of a pie. Angles are in turns, clockwise from the top.
struct Wedge {
    QPointF centre;
    double from = 0;
    double to = 1;
    QRgb colour = 0;
};

struct WedgeLayer {
    std::vector<Wedge> wedges;
    double diameter = 1;
    double opacity = 1;
};

/// Closed outlines, filled by the even-odd rule so that they may have holes.
struct Area {
    QPainterPath path;
    QColor fill;
    QColor line;
    double lineWidthPx = 2;
    QColor edge{}; ///< If set, it borders the line, which then shows on any ground.
};

/// One of thousands of small shapes. A colour of 0 is not drawn.
struct Polygon {
    QPolygonF corners;
    QRgb fill = 0;
    QRgb line = 0;
};

/// A small picture that is stretched over the scene, such as a map of density.
struct Raster {
    QImage image;
    QTransform toScene;
};

/// Points of one colour, a few pixels wide at any zoom.
struct Dots {
    QPolygonF points;
    QRgb colour = 0;
};

/// A symbol, a label or both, of a fixed size on screen.
struct Mark {
    enum class Shape : std::uint8_t { None, Ring, Diamond, Handle };

    QPointF position;
    Shape shape = Shape::None;
    QColor colour;
    QString text;
    QString hoverText{};
    double reach = 0;                    ///< The radius of what the text names, which the text should not hide.
    std::optional<QPointF> labelledAt{}; ///< Where the user has put the text.
};

/// A straight line with its ends marked.
struct Segment {
    QLineF line;
    QString text;
};

/// Axes for a scene that is a plot. The unit square holds the ranges, with y growing upward.
struct Axes {
    struct Axis {
        QString title;
        double low = 0;
        double high = 1;
        QStringList names{}; ///< Of 0, 1 and so on, in place of numbers.
    };
    Axis x;
    Axis y; ///< It is not drawn if it has no title.

    QPointF inScene(double xValue, double yValue) const
    {
        return {(xValue - x.low) / (x.high - x.low), 1 - ((yValue - y.low) / (y.high - y.low))};
    }
};

struct ScaleBar {
    std::optional<double> umPerUnit;
};

/// What a view shows, described once for the screen and for paper. Layers are listed from the bottom.
struct Scene {
    std::optional<SlideLayer> slide{};
    std::optional<PointLayer> points{};
    std::optional<WedgeLayer> pies{};
    std::vector<Polygon> polygons{};
    std::vector<Raster> rasters{};
    std::vector<Dots> dots{};
    std::vector<Area> areas{};
    std::vector<Segment> segments{};
    std::vector<Mark> marks{};
    std::vector<Mark> key{}; ///< Explains the marks' shapes. Positions are not used.
    std::optional<ScaleBar> scaleBar{};
    double footPx = 0; ///< A blank strip for the scale bar and the caption.

    std::optional<Axes> axes{};
    QStringList directions{}; ///< The names of x and y on a map whose distances have no unit.
    QString caption{};        ///< What has been done to the picture.

    void addCaption(const QString& text) { caption += caption.isEmpty() ? text : QString::fromUtf8(" · ") + text; }
};

} // namespace tissuary
