#include "widgets/canvas/rendering/ScenePainter.h"

#include "widgets/canvas/rendering/Tiles.h"
#include "widgets/view/LegendPainter.h"

#include "widgets/canvas/rendering/MapLabels.h"
#include "widgets/drawing/TextLines.h"
#include <QLocale>
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

void paintSlide(QPainter& painter, const SlideLayer& layer, const Viewport& viewport, double density)
{
    const TileRange range = visibleTiles(layer, viewport, density);
    if (range.regionPx.isEmpty())
        return;
    paintTile(painter, readTile(*layer.slide, range.regionPx, range.shrink), layer.slideToScene * viewport.sceneToPx(),
              layer.opacity);
}

void paintPoints(QPainter& painter, const PointLayer& layer, const Viewport& viewport)
{
    const QTransform toPx = viewport.sceneToPx();
    const double radius = layer.diameter * viewport.pxPerUnit / 2;
    const double line = std::min(outlineWidthPx, radius);
    const QRectF visible = QRectF({}, viewport.sizePx).adjusted(-radius, -radius, radius, radius);
    painter.setOpacity(layer.opacity);
    for (std::size_t i = 0; i < layer.cloud->positions.size(); ++i) {
        const QPointF centre = toPx.map(layer.cloud->positions[i]);
        if (!visible.contains(centre) || qAlpha(layer.cloud->colours[i]) == 0)
            continue;
        const QColor colour = QColor::fromRgba(layer.cloud->colours[i]);
        if (layer.filled && layer.squares) {
            painter.fillRect(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), colour);
        } else if (layer.filled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(centre, radius, radius);
        }
        if (layer.outlined) {
            painter.setPen(QPen(layer.filled ? colour.darker(200) : colour, line));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius - (line / 2), radius - (line / 2));
        }
        if (layer.isLined(radius)) {
            painter.setPen(QPen(QColor(255, 255, 255, colour.alpha()), line));
            painter.drawEllipse(centre, radius - (1.5 * line), radius - (1.5 * line));
        }
    }
}

void paintPies(QPainter& painter, const WedgeLayer& layer, const Viewport& viewport)
{
    constexpr double turn = 360 * 16;
    const QTransform toPx = viewport.sceneToPx();
    const double diameter = layer.diameter * viewport.pxPerUnit;
    painter.setOpacity(layer.opacity);
    painter.setPen(Qt::NoPen);
    for (const Wedge& wedge : layer.wedges) {
        QRectF rect(0, 0, diameter, diameter);
        rect.moveCenter(toPx.map(wedge.centre));
        painter.setBrush(QColor::fromRgba(wedge.colour));
        const int from = qRound((0.25 - wedge.from) * turn);
        painter.drawPie(rect, from, qRound((0.25 - wedge.to) * turn) - from);
    }
}

void paintSymbol(QPainter& painter, const Mark& mark, const QPointF& at, const Theme& theme)
{
    if (mark.shape == Mark::Shape::Ring) {
        painter.setBrush(mark.colour);
        for (const QPen& pen : {QPen(theme.card, 4), QPen(theme.text, 1.6)}) {
            painter.setPen(pen);
            painter.drawEllipse(at, 4.5, 4.5);
        }
    } else if (mark.shape == Mark::Shape::Handle) {
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(Qt::white);
        painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
    } else if (mark.shape == Mark::Shape::Diamond) {
        painter.setPen(QPen(theme.card, 1.2));
        painter.setBrush(mark.colour);
        painter.drawPolygon(
            QPolygonF{at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6), at + QPointF(-6, 0)});
    }
}

void paintKey(QPainter& painter, const std::vector<Mark>& key, double left, const QSizeF& size, const Theme& theme)
{
    painter.setFont(interfaceFont(12));

    for (const Mark& mark : key) {
        paintSymbol(painter, mark, {left, size.height() - 12}, theme);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(left + 10, size.height() - 22, 200, 20), Qt::AlignVCenter, mark.text);
        left += painter.fontMetrics().horizontalAdvance(mark.text) + 30;
    }
}

void paintArea(QPainter& painter, const Area& area, const Viewport& viewport)
{
    if (!area.path.controlPointRect().intersects(viewport.visibleRect()))
        return;
    const QPainterPath path = viewport.sceneToPx().map(area.path);
    if (area.fill.isValid())
        painter.fillPath(path, area.fill);
    if (area.edge.isValid())
        painter.strokePath(path, QPen(area.edge, area.lineWidthPx + 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.strokePath(path, QPen(area.line, area.lineWidthPx, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
}

void paintSmallThings(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme)
{
    const QTransform toPx = viewport.sceneToPx();
    painter.save();
    // Smooth edges take several times as long.
    painter.setRenderHint(QPainter::Antialiasing, &theme == &Theme::paper() || scene.polygons.size() < 1200);
    for (const Polygon& polygon : scene.polygons) {
        painter.setPen(polygon.line == 0 ? QPen(Qt::NoPen) : QPen(QColor::fromRgba(polygon.line), 1));
        painter.setBrush(polygon.fill == 0 ? QBrush() : QBrush(QColor::fromRgba(polygon.fill)));
        painter.drawPolygon(toPx.map(polygon.corners));
    }
    for (const Raster& raster : scene.rasters) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(raster.toScene * toPx, true);
        painter.drawImage(0, 0, raster.image);
        painter.restore();
    }
    for (const Dots& dots : scene.dots) {
        const double side = dots.points.size() < 3000 ? 4 : 2;
        for (const QPointF& px : toPx.map(dots.points))
            painter.fillRect(QRectF(px - QPointF(side / 2, side / 2), QSizeF(side, side)), QColor(dots.colour));
    }
    painter.restore();
}

void paintAxes(QPainter& painter, const Axes& axes, const Viewport& viewport, const Theme& theme)
{
    const QRectF whole({}, viewport.sizePx);
    QRectF plot = whole.marginsRemoved(axesMarginsPx);
    const bool hasY = !axes.y.title.isEmpty();
    plot.setLeft(hasY ? plot.left() : 8);
    painter.fillRect(QRectF(0, 0, plot.left(), whole.height()), theme.card);
    painter.fillRect(QRectF(0, plot.bottom(), whole.width(), whole.height()), theme.card);
    painter.setPen(theme.border);
    painter.drawPolyline(QPolygonF{hasY ? plot.topLeft() : plot.bottomLeft(), plot.bottomLeft(), plot.bottomRight()});
    painter.setFont(interfaceFont(12));
    painter.setPen(theme.muted);
    QRectF seen = viewport.sceneToPx().inverted().mapRect(plot);
    if (!hasY)
        seen &= QRectF(0, seen.top(), 1, seen.height());
    const auto ticks = [&](const Axes::Axis& axis, double from, double to, double room,
                           const std::function<void(double, const QString&)>& draw) {
        const double low = std::lerp(axis.low, axis.high, from);
        const double high = std::lerp(axis.low, axis.high, to);
        for (int at = 0; at < axis.names.size(); ++at) {
            if (at >= low && at <= high)
                draw(at, axis.names[at]);
        }
        if (high <= low || !axis.names.isEmpty())
            return;
        const double step = roundLength((high - low) * std::min(0.9, room));
        for (auto tick = static_cast<qint64>(std::ceil(low / step)); static_cast<double>(tick) * step <= high; ++tick)
            draw(static_cast<double>(tick) * step, QLocale().toString(static_cast<double>(tick) * step, 'g', 6));
    };
    ticks(axes.x, seen.left(), seen.right(), 130 / plot.width(), [&](double value, const QString& text) {
        const double x = viewport.sceneToPx().map(axes.inScene(value, 0)).x();
        if (x + (painter.fontMetrics().horizontalAdvance(text) / 2.0) < whole.right())
            painter.drawText(QRectF(x - 40, plot.bottom() + 2, 80, 16), Qt::AlignCenter, text);
    });
    if (hasY)
        ticks(axes.y, 1 - seen.bottom(), 1 - seen.top(), 90 / plot.height(), [&](double value, const QString& text) {
            const double y = viewport.sceneToPx().map(axes.inScene(0, value)).y();
            painter.drawText(QRectF(0, y - 8, plot.left() - 4, 16), Qt::AlignRight | Qt::AlignVCenter, text);
        });
    painter.setPen(theme.text);
    painter.drawText(QRectF(plot.left(), whole.bottom() - 19, plot.width(), 18), Qt::AlignCenter, axes.x.title);
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-plot.bottom(), 2, plot.height(), 18), Qt::AlignCenter, axes.y.title);
    painter.restore();
}

} // namespace

void paintTile(QPainter& painter, const Tile& tile, const QTransform& slideToPx, double opacity)
{
    const QImage image(tile.image.rgb.data(), tile.image.width, tile.image.height, qsizetype{3} * tile.image.width,
                       QImage::Format_RGB888);
    painter.save();
    painter.setOpacity(opacity);
    painter.setTransform(slideToPx, true);
    painter.drawImage(tile.regionPx, image, tile.sourcePx);
    painter.restore();
}

void paintNote(QPainter& painter, const QString& text, const QPointF& cornerPx, const QSizeF& size, const Theme& theme)
{
    painter.setFont(interfaceFont(12));
    QRectF plate(cornerPx, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 14, 22));
    plate.moveRight(std::min(plate.right(), size.width() - 10));
    plate.moveBottom(std::min(plate.bottom(), size.height() - 10));
    plate.moveTopLeft(QPointF(std::max(0.0, std::round(plate.x())) + 0.5, std::max(0.0, std::round(plate.y())) + 0.5));
    paintPlate(painter, plate, theme);
    painter.setPen(theme.text);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintSegment(QPainter& painter, const Segment& segment, const Viewport& viewport, const Theme& theme)
{
    const QLineF line = viewport.sceneToPx().map(segment.line);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.5)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawLine(line);
        painter.drawEllipse(line.p1(), 2, 2);
        painter.drawEllipse(line.p2(), 2, 2);
    }
    if (!segment.text.isEmpty() && QRectF({}, viewport.sizePx).contains(line.p2()))
        paintNote(painter, segment.text, line.p2() + QPointF(10, 10), viewport.sizePx, theme);
}

void paintDenseLayers(QPainter& painter, const Scene& scene, const Viewport& viewport, double density, int mostVectors)
{
    if (scene.slide) {
        painter.save();
        // A viewer would show the image's last row along the edge of the strip that covers it.
        if (scene.footPx > 0)
            painter.setClipRect(QRectF(0, 0, viewport.sizePx.width(), viewport.sizePx.height() - (scene.footPx / 2)),
                                Qt::IntersectClip);
        paintSlide(painter, *scene.slide, viewport, density);
        painter.restore();
    }
    const auto paintMarks = [&](QPainter& onto) {
        onto.save();
        if (scene.points)
            paintPoints(onto, *scene.points, viewport);
        if (scene.pies)
            paintPies(onto, *scene.pies, viewport);
        onto.restore();
    };
    if ((scene.points ? std::ssize(scene.points->cloud->positions) : 0) +
            (scene.pies ? std::ssize(scene.pies->wedges) : 0) <=
        mostVectors) {
        paintMarks(painter);
        return;
    }
    QImage image((viewport.sizePx * density).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter raster(&image);
    raster.setRenderHint(QPainter::Antialiasing);
    raster.scale(image.width() / viewport.sizePx.width(), image.height() / viewport.sizePx.height());
    paintMarks(raster);
    raster.end();
    painter.drawImage(QRectF({}, viewport.sizePx), image);
}

namespace {

/// At the bottom right. A long one takes several lines, and keeps clear of the axes and the scale bar.
void paintCaption(QPainter& painter, const Scene& scene, const QSizeF& size, const Theme& theme)
{
    double room = size.width() - 24 - (scene.directions.isEmpty() ? 0 : directionsPx);
    const double besideBar = room - std::min(size.width() / 2, 180.0);
    const int width = QFontMetrics(interfaceFont(12)).horizontalAdvance(scene.caption);
    // Two lines beside the bar cover less than one above it.
    const bool meetsBar = scene.scaleBar && width > 1.7 * besideBar;
    room = scene.scaleBar && !meetsBar ? besideBar : room;
    const QStringList lines = linesOf(scene.caption, interfaceFont(12), static_cast<int>(room), 3);
    if (lines.size() == 1) {
        paintNote(painter, lines.front(), {size.width(), size.height() - (meetsBar ? 72 : 0)}, size, theme);
        return;
    }
    painter.setFont(interfaceFont(12));
    const QRectF space(0, 0, size.width() - 6, size.height() - (meetsBar ? 50 : 1));
    const int corner = Qt::AlignRight | Qt::AlignBottom;
    paintPlate(painter, painter.boundingRect(space, corner, lines.join(u'\n')).adjusted(-3, 0, 3, 0), theme);
    painter.setPen(theme.text);
    painter.drawText(space, corner, lines.join(u'\n'));
}

} // namespace

void paintLineWork(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme)
{
    const QTransform toPx = viewport.sceneToPx();
    paintSmallThings(painter, scene, viewport, theme);
    for (const Area& area : scene.areas)
        paintArea(painter, area, viewport);
    for (const Segment& segment : scene.segments)
        paintSegment(painter, segment, viewport, theme);
    for (const Mark& mark : scene.marks)
        paintSymbol(painter, mark, toPx.map(mark.position), theme);
    if (scene.footPx > 0)
        painter.fillRect(QRectF(0, viewport.sizePx.height() - scene.footPx, viewport.sizePx.width(), scene.footPx),
                         theme.card);
    paintLabels(painter, scene, viewport, theme);
    paintKey(painter, scene.key, scene.directions.isEmpty() ? 16 : directionsPx + 16, viewport.sizePx, theme);
    if (scene.axes)
        paintAxes(painter, *scene.axes, viewport, theme);
    if (!scene.caption.isEmpty())
        paintCaption(painter, scene, viewport.sizePx, theme);
    if (scene.scaleBar)
        paintScaleBar(painter, viewport.sizePx, viewport.pxPerUnit, scene.scaleBar->umPerUnit, theme);
}

} // namespace tissuary
