#include "widgets/charts/parts/ChartKey.h"

#include "widgets/view/LegendPainter.h"
#include <QPainter>
#include <algorithm>

namespace tissuary {
namespace {

constexpr int textPx = 11;

} // namespace

void ChartKey::addColour(const LegendEntry& entry, bool isolates)
{
    addSymbol(entry.label(), {9, 9}, [colour = entry.colour](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, QColor(colour));
    });
    if (isolates)
        m_items.back().entry = entry;
}

void ChartKey::addScale(ColourMap map, const QString& low, const QString& high)
{
    constexpr double barPx = 48;
    const double lowPx = QFontMetricsF(interfaceFont(textPx)).horizontalAdvance(low);
    addSymbol(high, {lowPx + 5 + barPx, 14}, [map, low](QPainter& painter, const QRectF& rect) {
        painter.setFont(interfaceFont(textPx));
        paintShortBar(painter, rect, map, {low, QString()}, barPx);
    });
}

void ChartKey::addSymbol(const QString& text, const QSizeF& sizePx, Symbol symbol)
{
    m_items.push_back({text, sizePx, std::move(symbol)});
}

TextBlock ChartKey::textOf(const Item& item) const
{
    return {item.text, interfaceFont(textPx), std::max(30.0, m_widthPx - item.indentPx())};
}

double ChartKey::layOut(double widthPx)
{
    m_widthPx = widthPx;
    QPointF pen;
    double bottom = 0;
    for (auto first = m_items.begin(), item = first; item != m_items.end(); ++item) {
        const TextBlock text = textOf(*item);
        const QSizeF size(item->indentPx() + text.widthPx, std::max(text.heightPx() + 2, item->symbolPx.height()));
        if (pen.x() > 0 && pen.x() + size.width() > widthPx) {
            pen = {0, bottom};
            first = item;
        }
        item->rect = {pen, size};
        bottom = std::max(bottom, item->rect.bottom());
        std::for_each(first, item + 1, [bottom](Item& inLine) { inLine.rect.setBottom(bottom); });
        pen.rx() += size.width() + 10;
    }
    return bottom;
}

void ChartKey::paint(QPainter& painter, const QPointF& corner, const Theme& theme, const QString& isolated) const
{
    for (const Item& item : m_items) {
        const QRectF rect = item.rect.translated(corner);
        painter.save();
        if (item.entry && !isolated.isEmpty() && item.text != isolated)
            painter.setOpacity(0.4);
        painter.setPen(theme.text);
        textOf(item).paint(painter, {rect.left() + item.indentPx(), rect.center().y()}, Qt::AlignLeft);
        if (item.symbol)
            item.symbol(painter,
                        {QPointF(rect.left(), rect.center().y() - (item.symbolPx.height() / 2)), item.symbolPx});
        painter.restore();
    }
}

const LegendEntry* ChartKey::entryAt(const QPointF& px) const
{
    const auto found =
        std::ranges::find_if(m_items, [&px](const Item& item) { return item.entry && item.rect.contains(px); });
    return found != m_items.end() ? &*found->entry : nullptr;
}

const LegendEntry* ChartKey::entryNamed(const QString& label) const
{
    const auto found =
        std::ranges::find_if(m_items, [&label](const Item& item) { return item.entry && item.text == label; });
    return found != m_items.end() ? &*found->entry : nullptr;
}

QRectF ChartKey::rectOf(const QString& text) const
{
    const auto found = std::ranges::find(m_items, text, &Item::text);
    return found != m_items.end() ? found->rect : QRectF();
}

} // namespace tissuary
