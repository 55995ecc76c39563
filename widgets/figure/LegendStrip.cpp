#include "widgets/figure/LegendStrip.h"

#include "widgets/figure/LegendPainter.h"
#include <QPainter>

namespace tissuary {
namespace {

constexpr double linePx = 14;
constexpr double swatchPx = 9;

/// The corner of each entry, after the title.
std::vector<QPointF> flow(const Legend& legend, double widthPx)
{
    const QFontMetricsF metrics(interfaceFont(11));
    std::vector<QPointF> places;
    QPointF pen(QFontMetricsF(interfaceFont(11, QFont::Bold)).horizontalAdvance(legend.title) + 8, 3);
    for (const LegendEntry& entry : legend.entries) {
        const double advance = metrics.horizontalAdvance(entry.label()) + swatchPx + 3;
        if (pen.x() + advance > widthPx)
            pen = {0, pen.y() + linePx};
        places.push_back(pen);
        pen.rx() += advance + 9;
    }
    return places;
}

} // namespace

double stripHeightPx(const Legend& legend, double widthPx)
{
    if (legend.scale)
        return (2 * linePx) + 3;
    return legend.entries.empty() ? 0 : flow(legend, widthPx).back().y() + linePx;
}

void paintStrip(QPainter& painter, const QRectF& rect, const Legend& legend, bool italicTitle)
{
    if (rect.isEmpty())
        return;
    painter.translate(rect.topLeft());
    painter.setPen(Qt::black);
    const auto write = [&](const QPointF& corner, const QString& text) {
        painter.drawText(
            corner + QPointF(0, 11),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width() - corner.x()) + 2));
        return corner.x() + painter.fontMetrics().horizontalAdvance(text) + 5;
    };
    QFont font = interfaceFont(11, QFont::Bold);
    font.setItalic(italicTitle);
    painter.setFont(font);
    const double afterTitle = write({0, 3}, legend.title);
    painter.setFont(interfaceFont(11));
    if (legend.scale) {
        constexpr int steps = 64;
        const auto [low, high] = endsOf(*legend.scale);
        write({afterTitle, 3}, legend.unit);
        const double left = write({0, 3 + linePx}, low);
        const double barPx = std::min(90.0, rect.width() / 2.5);
        // Each step reaches to the end, so that no seam shows between them.
        for (int step = 0; step < steps; ++step)
            painter.fillRect(QRectF(left + (barPx * step / steps), linePx + 6, barPx * (steps - step) / steps, 8),
                             QColor(legend.scale->at(step / (steps - 1.0))));
        write({left + barPx + 5, 3 + linePx}, high);
        return;
    }
    const std::vector<QPointF> places = flow(legend, rect.width());
    for (std::size_t at = 0; at < places.size(); ++at) {
        painter.fillRect(QRectF(places[at] + QPointF(0, 2.5), QSizeF(swatchPx, swatchPx)),
                         QColor(legend.entries[at].colour));
        write(places[at] + QPointF(swatchPx + 3, 0), legend.entries[at].label());
    }
}

} // namespace tissuary
