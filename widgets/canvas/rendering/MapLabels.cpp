#include "widgets/canvas/rendering/MapLabels.h"
#include "widgets/view/Leaders.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr double linePx = 16;

QFont labelFont()
{
    return interfaceFont(12, QFont::DemiBold);
}

QStringList wrapped(const QString& text, const QFontMetricsF& metrics, double width)
{
    QStringList lines;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || metrics.horizontalAdvance(lines.last() + u' ' + word) > width)
            lines << word;
        else
            lines.last() += u' ' + word;
    }
    return lines;
}

QRectF within(QRectF rect, const QRectF& whole)
{
    rect.moveLeft(std::max(0.0, std::min(rect.left(), whole.width() - rect.width())));
    rect.moveTop(std::max(0.0, std::min(rect.top(), whole.height() - rect.height())));
    return rect;
}

/// A sample of what names should leave in sight: the points with their colours, and the lines, which have none.
std::vector<std::pair<QPointF, QRgb>> sightsOf(const Scene& scene, const QTransform& toPx)
{
    constexpr std::size_t enough = 600;
    std::vector<std::pair<QPointF, QRgb>> sights;
    if (const PointCloud* cloud = scene.points ? scene.points->cloud.get() : nullptr) {
        for (std::size_t at = 0; at < cloud->positions.size(); at += 1 + (cloud->positions.size() / enough))
            sights.emplace_back(toPx.map(cloud->positions[at]), cloud->colours[at] | 0xff000000);
    }
    for (const Area& area : scene.areas) {
        for (int at = 1; area.edge.isValid() && !area.fill.isValid() && at < area.path.elementCount(); ++at) {
            const QLineF piece = toPx.map(QLineF(area.path.elementAt(at - 1), area.path.elementAt(at)));
            const int steps = area.path.elementAt(at).isLineTo() ? std::clamp(qRound(piece.length() / 3), 1, 20) : 0;
            for (int step = 0; step < steps; ++step)
                sights.emplace_back(piece.pointAt(static_cast<double>(step) / steps), 0);
        }
    }
    return sights;
}

/// Those that are not the mark's own. Points count only where they are coloured by what the marks name.
std::vector<QPointF> othersThan(const Mark& mark, const std::vector<std::pair<QPointF, QRgb>>& sights)
{
    const QRgb own = mark.colour.isValid() ? mark.colour.rgb() : 1;
    const bool coloured = std::ranges::count(sights, own, &std::pair<QPointF, QRgb>::second) > 0;
    std::vector<QPointF> others;
    for (const auto& [px, colour] : sights) {
        if (colour == 0 || (coloured && colour != own))
            others.push_back(px);
    }
    return others;
}

/// Null if there is no room near by. It goes a step further for each of `others` that it would hide, and where it can
/// be, no line to a name crosses another name.
QRectF freeNear(const QRectF& wanted, const QRectF& whole, const std::vector<QRectF>& taken,
                std::span<const MapLabel> placed, const std::vector<QPointF>& others)
{
    constexpr int rings = 20;
    constexpr std::ptrdiff_t mostForHiding = 12;
    QRectF best;
    auto least = std::numeric_limits<std::ptrdiff_t>::max();
    for (int ring = 0; ring < rings && ring < least; ++ring) {
        for (const int degrees : {90, 270, 0, 180, 45, 135, 225, 315}) {
            const QRectF rect = within(wanted.translated(QLineF::fromPolar(7 * ring, degrees).p2()), whole);
            if (std::ranges::any_of(taken, [&rect](const QRectF& other) { return other.intersects(rect); }))
                continue;
            const auto hidden = std::ranges::count_if(others, [&rect](const QPointF& px) { return rect.contains(px); });
            std::ptrdiff_t cost = ring + std::min(hidden, mostForHiding);
            const QLineF leader = leaderTo(rect, wanted.center());
            if (cost < least && std::ranges::any_of(
                                    placed,
                                    [&](const MapLabel& other) {
                                        return !other.rectPx.isNull() &&
                                               (crosses(leader, other.rectPx) || crosses(other.leaderPx, rect));
                                    }))
                cost += rings + mostForHiding;
            best = cost < least ? rect : best;
            least = std::min(least, cost);
        }
    }
    return best;
}

void paintDirections(QPainter& painter, const QStringList& names, const Viewport& viewport, const Theme& theme)
{
    painter.save();
    painter.setFont(interfaceFont(12));
    painter.setPen(QPen(theme.muted, 1));
    painter.translate(18, viewport.sizePx.height() - 18);
    for (const int axis : {0, 1}) {
        constexpr double tip = directionsPx - 20;
        painter.drawLine(QLineF(0, 0, tip, 0));
        painter.drawPolyline(QPolygonF{{tip - 4, -2.5}, {tip, 0}, {tip - 4, 2.5}});
        painter.drawText(QPointF(1, axis == 0 ? 14 : -5), names[axis]);
        painter.rotate(-90);
    }
    painter.restore();
}

} // namespace

std::vector<MapLabel> placeLabels(const Scene& scene, const Viewport& viewport)
{
    const QRectF whole({}, viewport.sizePx);
    const QTransform toPx = viewport.sceneToPx();
    std::vector<MapLabel> labels;
    for (const Mark& mark : scene.marks) {
        if (!mark.text.isEmpty() && whole.contains(toPx.map(mark.labelledAt.value_or(mark.position))))
            labels.push_back({&mark, {}, {}});
    }
    std::ranges::stable_partition(labels, [](const MapLabel& label) { return label.mark->labelledAt.has_value(); });

    std::vector<QRectF> taken;
    if (!scene.directions.isEmpty())
        taken = {QRectF(0, whole.bottom() - directionsPx, 20, directionsPx),
                 QRectF(0, whole.bottom() - 20, directionsPx, 20)};
    if (!scene.key.empty() || !scene.caption.isEmpty() || scene.scaleBar || scene.axes)
        taken.emplace_back(0, whole.bottom() - 36, whole.width(), 36);
    // What a name would hide altogether is kept clear of all names.
    const auto isSmall = [&](const Mark& mark) {
        return mark.shape != Mark::Shape::None || (mark.reach > 0 && mark.reach * viewport.pxPerUnit < 13);
    };
    for (const Mark& mark : scene.marks) {
        if (const double half = std::max(5.0, mark.reach * viewport.pxPerUnit); isSmall(mark))
            taken.emplace_back(toPx.map(mark.position) - QPointF(half, half), QSizeF(2 * half, 2 * half));
    }

    const auto sights = labels.empty() ? std::vector<std::pair<QPointF, QRgb>>() : sightsOf(scene, toPx);
    const QFontMetricsF metrics(labelFont());
    double room = whole.width() * whole.height() / 4;
    for (MapLabel& label : labels) {
        label.lines = wrapped(label.mark->text, metrics, std::min(170.0, whole.width() / 2));
        QRectF rect(0, 0, 0, (static_cast<double>(label.lines.size()) * linePx) + 2);
        for (const QString& line : label.lines)
            rect.setWidth(std::max(rect.width(), metrics.horizontalAdvance(line) + 6));
        rect.moveCenter(toPx.map(label.mark->labelledAt.value_or(label.mark->position)));
        if (label.mark->labelledAt)
            label.rectPx = within(rect, whole);
        else if (room > 0 && rect.width() <= whole.width())
            label.rectPx = freeNear(rect, whole, taken, {labels.data(), &label}, othersThan(*label.mark, sights));
        label.leaderPx = leaderTo(label.rectPx, toPx.map(label.mark->position));
        room -= label.rectPx.width() * label.rectPx.height();
        if (!label.rectPx.isNull())
            taken.push_back(label.rectPx);
    }
    std::erase_if(labels, [](const MapLabel& label) { return label.rectPx.isNull(); });
    return labels;
}

void paintLabels(QPainter& painter, const Scene& scene, const Viewport& viewport, const Theme& theme)
{
    const std::vector<MapLabel> labels = placeLabels(scene, viewport);
    for (const MapLabel& label : labels) {
        painter.setPen(QPen(theme.text, 0.7));
        if (label.leaderPx.length() > 9)
            painter.drawLine(label.leaderPx);
    }
    painter.setFont(labelFont());
    const QFontMetricsF metrics(labelFont());

    for (const MapLabel& label : labels) {
        for (double baseline = label.rectPx.top() + 12; const QString& line : label.lines) {
            const QPointF start(label.rectPx.center().x() - (metrics.horizontalAdvance(line) / 2), baseline);
            QPainterPath letters;
            letters.addText(start, labelFont(), line);
            painter.strokePath(letters, QPen(theme.card, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setPen(theme.text);
            painter.drawText(start, line);
            baseline += linePx;
        }
    }
    if (scene.directions.size() == 2)
        paintDirections(painter, scene.directions, viewport, theme);
}

} // namespace tissuary
