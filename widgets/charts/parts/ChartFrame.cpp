#include "widgets/charts/parts/ChartFrame.h"

#include <qcustomplot.h>

namespace tissuary {
namespace {

/// What the axes enclose, with all that has been set so far.
QRectF areaOf(QCustomPlot& plot)
{
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
        plot.plotLayout()->update(phase);
    return plot.axisRect()->rect();
}

/// A title is centred on its axis, and wrapped where it would leave the chart.
void setTitle(QCustomPlot& plot, QCPAxis& axis, const QString& title)
{
    axis.setLabel(title);
    const QRectF area = areaOf(plot);
    const double roomPx = axis.orientation() == Qt::Horizontal
                              ? 2 * std::min(area.center().x(), plot.width() - area.center().x())
                              : area.height() + (2 * area.top());
    axis.setLabel(TextBlock(title, axis.labelFont(), std::max(45.0, roomPx - 6)).lines.join(u'\n'));
}

bool overlap(const QCPAxis& axis)
{
    const QFontMetricsF metrics(axis.tickLabelFont());
    const QVector<double> ticks = axis.tickVector();
    const QVector<QString> labels = axis.tickVectorLabels();
    for (qsizetype tick = 1; tick < labels.size(); ++tick) {
        const double neededPx = axis.orientation() == Qt::Vertical
                                    ? metrics.height() - 2
                                    : 5 + (metrics.horizontalAdvance(labels[tick - 1] + labels[tick]) / 2);
        if (std::abs(axis.coordToPixel(ticks[tick]) - axis.coordToPixel(ticks[tick - 1])) < neededPx)
            return true;
    }
    return false;
}

/// Few, but at least three where they fit: a single number gives no scale.
void addTicks(QCustomPlot& plot, QCPAxis& axis)
{
    const QRectF area = areaOf(plot);
    const auto overlapAt = [&](int count) {
        axis.ticker()->setTickCount(count);
        areaOf(plot);
        return overlap(axis);
    };
    int count =
        std::clamp(qRound(axis.orientation() == Qt::Horizontal ? area.width() / 100 : area.height() / 60), 1, 6);
    while (!overlapAt(count) && axis.tickVector().size() < 3 && count < 6)
        ++count;
    while (overlapAt(count) && count > 1)
        --count;
}

} // namespace

double ChartFrame::fit(QCustomPlot& plot, int leastPx)
{
    const double width = plot.width();
    keyHeightPx = key.layOut(width - 20);
    const int rightPx = reserved.right() + (columns.count() > 0 ? 8 : 22);
    const double belowPx = reserved.bottom() + keyHeightPx + (keyHeightPx > 0 ? 9 : 6);
    const double forColumnsPx = columns.areOwed() ? 4.7 * columns.count() : 0;
    const double widestPx =
        std::max(40.0, std::min({340.0, 0.5 * (width - reserved.right()), width - rightPx - 12 - forColumnsPx}));
    double neededPx = 0;
    for (int sizePx = 12; sizePx >= leastPx; --sizePx) {
        rows.fitRows(sizePx, widestPx);
        plot.yAxis->setPadding(qCeil(rows.depthPx()) + (rows.count() > 0 ? 3 : 5));
        plot.axisRect()->setMinimumMargins({8, 6 + reserved.top(), rightPx, 6});
        columns.fitColumns(sizePx, areaOf(plot).width() / std::max(1, columns.count()),
                           std::max(70.0, plot.height() / 4.0));
        plot.xAxis->setPadding(qCeil(belowPx + columns.depthPx()));
        if (columns.takeBothSides())
            plot.axisRect()->setMinimumMargins({8, 6 + qCeil(columns.depthPx()), rightPx, 6});
        setTitle(plot, *plot.xAxis, xTitle);
        setTitle(plot, *plot.yAxis, yTitle);
        neededPx = rows.pitchPx() * plot.yAxis->range().size();
        if (neededPx <= areaOf(plot).height() && !columns.takeBothSides())
            break;
    }
    addTicks(plot, *plot.yAxis);
    addTicks(plot, *plot.xAxis);
    return std::max(rows.areOwed() ? neededPx : 0, leastAreaPx);
}

QPointF ChartFrame::keyCorner(const QCustomPlot& plot) const
{
    return {12, plot.height() - keyHeightPx - 3};
}

void ChartFrame::paint(QPainter& painter, const QCustomPlot& plot, const Theme& theme, const QString& isolated) const
{
    const QRectF area = plot.axisRect()->rect();
    painter.setPen(theme.text);
    rows.paint(painter, area, [&plot](int row) { return plot.yAxis->coordToPixel(row); });
    columns.paint(painter, area, [&plot](int column) { return plot.xAxis->coordToPixel(column); });
    key.paint(painter, keyCorner(plot), theme, isolated);
}

} // namespace tissuary
