#include "widgets/figure/TableDrawing.h"

#include "widgets/theme/Theme.h"

#include <QAbstractItemModel>
#include <QPainter>

namespace tissuary {

Drawing tableDrawing(const QAbstractItemModel& model)
{
    constexpr int widestPx = 640;
    const int rows = std::min(model.rowCount(), 60) + 1;
    const QFontMetrics metrics(interfaceFont(13, QFont::DemiBold));
    std::vector<std::pair<QRect, QString>> cells;
    int left = 2 * gapPx;
    for (int column = 0; column < model.columnCount(); ++column) {
        int width = 0;
        for (int row = 0; row < rows; ++row) {
            const QVariant value =
                row == 0 ? model.headerData(column, Qt::Horizontal) : model.index(row - 1, column).data();
            const QString text = metrics.elidedText(value.toString(), Qt::ElideRight, widestPx);
            cells.emplace_back(QRect(left, row * rowHeightPx, widestPx, rowHeightPx), text);
            width = std::max(width, metrics.horizontalAdvance(text));
        }
        left += width + (2 * gapPx);
    }
    return {QSize(left, (rows * rowHeightPx) + gapPx), [cells, left](QPainter& painter, double /*density*/) {
                painter.setPen(Theme::light().text);
                for (const auto& [rect, text] : cells) {
                    painter.setFont(interfaceFont(13, rect.top() == 0 ? QFont::DemiBold : QFont::Normal));
                    painter.drawText(rect, Qt::AlignVCenter, text);
                }
                painter.drawLine(gapPx, rowHeightPx, left - gapPx, rowHeightPx);
            }};
}

} // namespace tissuary
