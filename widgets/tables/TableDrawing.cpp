#include "widgets/tables/TableDrawing.h"

#include "widgets/theme/Theme.h"

#include <QAbstractItemModel>
#include <QPainter>

namespace tissuary {

Drawing tableDrawing(const QAbstractItemModel& model, const std::vector<int>& order)
{
    constexpr int widestPx = 640;
    constexpr int linePx = 17;
    const int rows = std::min(model.rowCount(), 60) + 1;
    const QFontMetrics metrics(interfaceFont(13, QFont::DemiBold));
    std::vector<std::pair<QRect, QString>> cells;
    int left = 0;
    for (int place = 0; place < model.columnCount(); ++place) {
        const int column = order.empty() ? place : order[place];
        int width = 0;
        for (int row = 0; row < rows; ++row) {
            const QVariant value =
                row == 0 ? model.headerData(column, Qt::Horizontal) : model.index(row - 1, column).data();
            const QString text = metrics.elidedText(value.toString(), Qt::ElideRight, widestPx);
            cells.emplace_back(QRect(left, row * linePx, widestPx, linePx), text);
            width = std::max(width, metrics.horizontalAdvance(text));
        }
        for (auto cell = cells.end() - rows; cell != cells.end(); ++cell)
            cell->first.setWidth(width + 1);
        left += width + (2 * gapPx);
    }
    return {QSize(left, (rows * linePx) + gapPx), [cells, left](QPainter& painter, double /*density*/) {
                painter.setPen(Theme::paper().text);
                for (const auto& [rect, text] : cells) {
                    painter.setFont(interfaceFont(13, rect.top() == 0 ? QFont::DemiBold : QFont::Normal));
                    // A column that does not fit is left out whole, as its short cells alone would mislead.
                    const bool fits = !painter.hasClipping() || rect.right() <= painter.clipBoundingRect().right();
                    painter.drawText(fits ? rect : rect.translated(left, 0), Qt::AlignVCenter, text);
                }
                painter.drawLine(0, linePx, left - (2 * gapPx), linePx);
            }};
}

} // namespace tissuary
