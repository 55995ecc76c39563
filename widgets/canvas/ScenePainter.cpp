#include "widgets/canvas/ScenePainter.h"

#include "widgets/canvas/Tiles.h"
#include "widgets/figure/LegendPainter.h"

#include <QPainter>

namespace tissuary {
namespace {

void paintSlide(QPainter& painter, const SlideLayer& layer, const Viewport& viewport, double density)
{
    const TileRange range = visibleTiles(layer, viewport, density);
    if (range.regionPx.isEmpty())
        return;
    const Tile tile = readTile(*layer.slide, range.regionPx, range.shrink);
    const QImage image(tile.image.rgb.data(), tile.image.width, tile.image.height, qsizetype{3} * tile.image.width,
                       QImage::Format_RGB888);
    painter.save();
    painter.setOpacity(layer.opacity);
    painter.setTransform(layer.slideToScene * viewport.sceneToPx(), true);
    painter.drawImage(tile.regionPx, image, tile.sourcePx);
    painter.restore();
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
        if (!visible.contains(centre))
            continue;
        const QColor colour = QColor::fromRgba(layer.cloud->colours[i]);
        if (layer.filled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(centre, radius, radius);
        }
        if (layer.outlined) {
            painter.setPen(QPen(layer.filled ? colour.darker(200) : colour, line));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius - (line / 2), radius - (line / 2));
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
    } else if (mark.shape == Mark::Shape::Diamond) {
        painter.setPen(QPen(theme.card, 1.2));
        painter.setBrush(mark.colour);
        painter.drawPolygon(
            QPolygonF{at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6), at + QPointF(-6, 0)});
    }
}

/// A label that would cover an earlier one is left out.
void paintLabels(QPainter& painter, const std::vector<Mark>& marks, const Viewport& viewport, const Theme& theme)
{
    painter.setFont(interfaceFont(12, QFont::DemiBold));
    std::vector<QRectF> taken;
    for (const Mark& mark : marks) {
        const QPointF at = viewport.sceneToPx().map(mark.position);
        if (mark.text.isEmpty() || !QRectF({}, viewport.sizePx).contains(at))
            continue;
        QRectF rect(0, 0, std::max(18, painter.fontMetrics().horizontalAdvance(mark.text) + 10), 18);
        rect.moveCenter(mark.shape == Mark::Shape::None ? at : at - QPointF(0, 16));
        rect.moveLeft(std::max(0.0, std::min(rect.left(), viewport.sizePx.width() - rect.width())));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(rect); }))
            continue;
        taken.push_back(rect);
        paintPlate(painter, rect, theme);
        painter.setPen(theme.text);
        painter.drawText(rect, Qt::AlignCenter, mark.text);
    }
}

void paintKey(QPainter& painter, const std::vector<Mark>& key, const QSizeF& size, const Theme& theme)
{
    painter.setFont(interfaceFont(12));
    double left = 16;
    for (const Mark& mark : key) {
        paintSymbol(painter, mark, {left, size.height() - 12}, theme);
        painter.setPen(theme.muted);
        painter.drawText(QRectF(left + 10, size.height() - 22, 200, 20), Qt::AlignVCenter, mark.text);
        left += painter.fontMetrics().horizontalAdvance(mark.text) + 30;
    }
}

} // namespace

void paintDenseLayers(QPainter& painter, const Scene& scene, const Viewport& viewport, double density)
{
    painter.save();
    if (scene.slide)
        paintSlide(painter, *scene.slide, viewport, density);
    if (scene.points)
        paintPoints(painter, *scene.points, viewport);
    if (scene.pies)
        paintPies(painter, *scene.pies, viewport);
    painter.restore();
}

void paintLineWork(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme)
{
    const QTransform toPx = viewport.sceneToPx();
    for (const Area& area : scene.areas) {
        painter.setPen(QPen(area.line, area.lineWidthPx, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter.setBrush(area.fill.isValid() ? QBrush(area.fill) : QBrush());
        painter.drawPath(toPx.map(area.path));
    }
    for (const Mark& mark : scene.marks)
        paintSymbol(painter, mark, toPx.map(mark.position), theme);
    paintLabels(painter, scene.marks, viewport, theme);
    paintKey(painter, scene.key, viewport.sizePx, theme);
    if (scene.scaleBar)
        paintScaleBar(painter, viewport.sizePx, viewport.pxPerUnit, scene.scaleBar->umPerUnit, theme);
}

} // namespace tissuary
