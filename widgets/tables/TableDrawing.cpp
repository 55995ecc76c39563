#include "widgets/tables/TableDrawing.h"

#include "widgets/drawing/TextLines.h"
#include "widgets/theme/Theme.h"

#include <QAbstractItemModel>
#include <QPainter>
#include <span>

namespace tissuary {
namespace {

constexpr int widestCellPx = 640;
constexpr int tableLinePx = 17;
constexpr int betweenColumnsPx = 2 * gapPx;

QFont cellFont(bool ofHeader)
{
    return interfaceFont(13, ofHeader ? QFont::DemiBold : QFont::Normal);
}

struct PrintedColumn {
    QStringList texts; ///< The header first.
    int widthPx = 0;
    int narrowestPx = 0;
    Qt::Alignment alignment;
};

PrintedColumn printedColumn(const QAbstractItemModel& model, int column)
{
    const QFontMetrics metrics(cellFont(true));
    PrintedColumn printed;
    printed.alignment = model.headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).value<Qt::Alignment>();
    for (int row = -1; row < std::min(model.rowCount(), 60); ++row) {
        const QVariant value = row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data();
        const QString& text =
            printed.texts.emplace_back(metrics.elidedText(value.toString(), Qt::ElideRight, widestCellPx));
        printed.widthPx = std::max(printed.widthPx, metrics.horizontalAdvance(text) + 1);
        for (const QString& word : text.split(u' '))
            printed.narrowestPx =
                std::max(printed.narrowestPx, QFontMetrics(cellFont(row < 0)).horizontalAdvance(word) + 2);
    }
    // A list of genes with one on each line would make its row very high.
    printed.narrowestPx = std::min(std::max(printed.narrowestPx, std::min(printed.widthPx / 4, 150)), printed.widthPx);
    return printed;
}

using Block = std::vector<PrintedColumn>;

int widthOf(const Block& block, int PrintedColumn::* width)
{
    int sum = 0;
    for (const PrintedColumn& column : block)
        sum += column.*width + betweenColumnsPx;
    return sum - betweenColumnsPx;
}

/// As many columns side by side as fit when their words are wrapped. Each block starts with the first column.
std::vector<Block> blocksOf(const Block& columns, int roomPx)
{
    std::vector<Block> blocks{{columns.front()}};
    for (const PrintedColumn& column : std::span(columns).subspan(1)) {
        if (blocks.back().size() > 1 &&
            widthOf(blocks.back(), &PrintedColumn::narrowestPx) + betweenColumnsPx + column.narrowestPx > roomPx)
            blocks.push_back({columns.front()});
        blocks.back().push_back(column);
    }
    for (Block& block : blocks) {
        for (int excess = widthOf(block, &PrintedColumn::widthPx) - roomPx; excess > 0; --excess) {
            PrintedColumn& loosest = *std::ranges::max_element(
                block, {}, [](const PrintedColumn& each) { return each.widthPx - each.narrowestPx; });
            loosest.widthPx = std::max(loosest.narrowestPx, loosest.widthPx - 1);
        }
    }
    return blocks;
}

struct PrintedTable {
    struct Line {
        QRect rect;
        QString text;
        bool ofHeader = false;
        Qt::Alignment alignment;
    };
    std::vector<Line> lines;
    std::vector<QLine> rules;
    QSize size{0, 0};

    void add(const Block& block)
    {
        const int width = widthOf(block, &PrintedColumn::widthPx);
        int top = rules.empty() ? 0 : size.height() + gapPx;
        for (int row = 0; row < block.front().texts.size(); ++row) {
            int left = 0;
            int bottom = top + tableLinePx;
            for (const PrintedColumn& column : block) {
                for (int y = top;
                     const QString& text : linesOf(column.texts[row], cellFont(row == 0), column.widthPx, 20)) {
                    lines.push_back({QRect(left, y, column.widthPx, tableLinePx), text, row == 0, column.alignment});
                    bottom = std::max(bottom, y += tableLinePx);
                }
                left += column.widthPx + betweenColumnsPx;
            }
            top = bottom;
            if (row == 0)
                rules.emplace_back(0, top, width, top);
        }
        size = {std::max(size.width(), width + betweenColumnsPx), top + gapPx};
    }
};

} // namespace

Drawing tableDrawing(const QAbstractItemModel& model, int roomPx, const std::vector<int>& order)
{
    Block columns;
    for (int place = 0; place < model.columnCount(); ++place)
        columns.push_back(printedColumn(model, order.empty() ? place : order[place]));
    PrintedTable table;
    for (const Block& block : columns.empty() ? std::vector<Block>() : blocksOf(columns, roomPx))
        table.add(block);
    return {table.size, [table](QPainter& painter, double /*density*/) {
                painter.setPen(Theme::paper().text);
                for (const PrintedTable::Line& line : table.lines) {
                    painter.setFont(cellFont(line.ofHeader));
                    painter.drawText(line.rect, static_cast<int>(line.alignment | Qt::AlignVCenter), line.text);
                }
                for (const QLine& rule : table.rules)
                    painter.drawLine(rule);
            }};
}

} // namespace tissuary
