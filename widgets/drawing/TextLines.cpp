#include "widgets/drawing/TextLines.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace tissuary {

QStringList linesOf(const QString& text, const QFont& font, double widthPx, int most)
{
    const QString plain = text.simplified();
    QTextLayout layout(plain, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !plain.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(widthPx);
        if (lines.size() + 1 == most) {
            lines << QFontMetricsF(font).elidedText(plain.mid(line.textStart()), Qt::ElideRight, widthPx);
            break;
        }
        lines << plain.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

} // namespace tissuary
