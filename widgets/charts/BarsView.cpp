#include "widgets/charts/BarsView.h"

#include "widgets/charts/parts/Comparisons.h"
#include "widgets/theme/Controls.h"
#include <qcustomplot.h>

namespace tissuary {

bool BarsView::suits(const Table& table) const
{
    constexpr int mostBars = 200;
    return table.rowCount() <= mostBars &&
           (table.has({"up", "down"}, {"up", "down"}) || (table.columnCount() == 3 && table.has({"z"}, {"z"})));
}

std::pair<double, double> BarsView::barOf(int row) const
{
    if (const Column* z = shown().find("z"))
        return std::minmax({0.0, z->numbers[row]});
    return {-shown().column("down").numbers[row], shown().column("up").numbers[row]};
}

void BarsView::build(const Theme& theme)
{
    const bool counts = !shown().has({"z"});
    QStringList names;
    double left = 0;
    double right = 0;
    for (int row = 0; row < shown().rowCount(); ++row) {
        const QString name = shown().columns.front().text(row);
        names << (shown().has({"tested"}, {"tested"})
                      ? tr("%1 (%2 tested)").arg(name, formatCount(shown().column("tested").numbers[row]))
                      : name);
        left = std::min(left, barOf(row).first);
        right = std::max(right, barOf(row).second);
    }
    const double room = (counts ? std::clamp(130.0 / width(), 0.18, 0.7) : 0.03) * std::max(1.0, right - left);
    nameTicks(Qt::Vertical, names);
    setAxis(Qt::Horizontal, left - room, right + room, counts ? tr("genes with adjusted P < 0.05") : tr("z-score"),
            {.ranged = !counts});
    const QString first = firstGroupOf(*ownResult(), *entry());
    if (left < 0)
        key().addColour(directionEntry(false, first));
    if (right > 0)
        key().addColour(directionEntry(true, first));
    // Each bar bears its number, and an axis would count those that go down as negative.
    plot().xAxis->setTickLabels(!counts);
    addPainting([this, theme, counts](QPainter& painter) { paintBars(painter, theme, counts); });
}

void BarsView::paintBars(QPainter& painter, const Theme& theme, bool counts) const
{
    const double half = std::min(11.0, 0.38 * (toPx(0, 1) - toPx(0, 0)).y());
    painter.setFont(interfaceFont(11));
    painter.setPen(theme.muted);
    for (int row = 0; row < shown().rowCount(); ++row) {
        for (const bool up : {false, true}) {
            const double end = up ? barOf(row).second : barOf(row).first;
            const QPointF tip = toPx(end, row);
            painter.fillRect(QRectF(toPx(0, row) - QPointF(0, half), tip + QPointF(0, half)).normalized(),
                             QColor(directionColour(up)));
            if (counts && half >= 4)
                painter.drawText(QRectF(tip.x() + (up ? 4 : -64), tip.y() - 9, 60, 18),
                                 Qt::AlignVCenter | (up ? Qt::AlignLeft : Qt::AlignRight),
                                 QLocale().toString(std::abs(end), 'f', 0));
        }
    }
    painter.setPen(theme.faint);
    painter.drawLine(QLineF(toPx(0, -0.5), toPx(0, shown().rowCount() - 0.5)));
}

void BarsView::clickAt(const QPointF& px, SelectMode mode)
{
    if (const int row = qRound(toData(px).y()); row >= 0 && row < shown().rowCount() && shown().has({"group"}))
        choose(shown().column("group").text(row), mode);
}

QString BarsView::describeAt(const QPointF& px) const
{
    return describeRow(qRound(toData(px).y()));
}

} // namespace tissuary
