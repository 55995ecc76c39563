#include "widgets/charts/parts/TextBlock.h"

#include <QFontMetricsF>
#include <QPainter>

namespace tissuary {

TextBlock::TextBlock(const QString& text, const QFont& typeface, double widestPx) : font(typeface)
{
    const QFontMetricsF metrics(font);
    for (QString rest = text.simplified(); !rest.isEmpty();) {
        qsizetype end = rest.size();
        if (metrics.horizontalAdvance(rest) > widestPx) {
            end = 1;
            while (end < rest.size() && (rest[end] == u' ' || rest[end].isLowSurrogate() ||
                                         metrics.horizontalAdvance(rest.first(end + 1)) <= widestPx))
                ++end;
            qsizetype afterWord = end;
            while (afterWord > 0 && !QStringView(u" _-/").contains(rest[afterWord - 1]))
                --afterWord;
            breaksWord = breaksWord || afterWord == 0;
            end = afterWord > 0 ? afterWord : end;
        }
        lines << rest.first(end).trimmed();
        widthPx = std::max(widthPx, metrics.horizontalAdvance(lines.back()));
        rest = rest.sliced(end).trimmed();
    }
}

void TextBlock::paint(QPainter& painter, const QPointF& at, Qt::AlignmentFlag side) const
{
    const QFontMetricsF metrics(font);
    const double share = side == Qt::AlignLeft ? 0 : (side == Qt::AlignRight ? 1 : 0.5);
    double y = at.y() + ((linePx() - heightPx()) / 2) + (0.35 * font.pixelSize());
    painter.setFont(font);
    for (const QString& line : lines) {
        painter.drawText(QPointF(at.x() - (share * metrics.horizontalAdvance(line)), y), line);
        y += linePx();
    }
}

} // namespace tissuary
