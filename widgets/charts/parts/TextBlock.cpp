#include "widgets/charts/parts/TextBlock.h"

#include "widgets/drawing/TextLines.h"
#include <QFontMetricsF>
#include <QPainter>

namespace tissuary {

TextBlock::TextBlock(const QString& text, const QFont& typeface, double widestPx) : font(typeface)
{
    const QFontMetricsF metrics(font);
    const QString plain = text.simplified();
    if (!plain.isEmpty())
        lines = metrics.horizontalAdvance(plain) <= widestPx ? QStringList(plain)
                                                             : linesOf(plain, font, std::max(1.0, widestPx));
    for (qsizetype end = 0; const QString& line : std::as_const(lines)) {
        widthPx = std::max(widthPx, metrics.horizontalAdvance(line));
        end = plain.indexOf(line, end) + line.size();
        breaksWord =
            breaksWord || (end < plain.size() && plain[end] != u' ' && !line.endsWith(u'-') && !line.endsWith(u'/'));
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
