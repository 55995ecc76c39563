#pragma once

#include "widgets/charts/parts/TextBlock.h"
#include "widgets/document/Colouring.h"
#include "widgets/theme/Theme.h"
#include <functional>

namespace tissuary {

/// What a chart's colours and marks mean. Its items flow like words, in one size of text, and none is left out.
class ChartKey {
public:
    /// Paints a symbol in the middle of a rectangle.
    using Symbol = std::function<void(QPainter&, const QRectF&)>;

    /// A swatch that can be clicked if it `isolates`.
    void addColour(const LegendEntry& entry, bool isolates = false);
    void addScale(ColourMap map, const QString& low, const QString& high);
    void addSymbol(const QString& text, const QSizeF& sizePx, Symbol symbol);
    void addNote(const QString& text) { addSymbol(text, {0, 0}, {}); }

    /// Places the items. Returns the height that they take.
    double layOut(double widthPx);
    /// If an entry is `isolated`, the other ones are pale.
    void paint(QPainter& painter, const QPointF& corner, const Theme& theme, const QString& isolated = {}) const;
    /// The entry that can be clicked at `px` from the key's corner, or null.
    const LegendEntry* entryAt(const QPointF& px) const;
    /// The same by its label.
    const LegendEntry* entryNamed(const QString& label) const;
    /// Where the item with that text lies, from the key's corner.
    QRectF rectOf(const QString& text) const;

private:
    struct Item {
        QString text;
        QSizeF symbolPx;
        Symbol symbol;
        std::optional<LegendEntry> entry{};
        QRectF rect{};

        double indentPx() const { return symbol ? symbolPx.width() + 4 : 0; }
    };

    TextBlock textOf(const Item& item) const;

    std::vector<Item> m_items;
    double m_widthPx = 0;
};

} // namespace tissuary
