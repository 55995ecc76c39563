#include "widgets/charts/GridView.h"

#include "widgets/theme/Palettes.h"
#include <QPainter>

namespace tissuary {
namespace {

/// `value` is a share of the greatest.
void paintCell(QPainter& painter, const QRectF& rect, double value, bool marked, const QString& label,
               const Theme& theme)
{
    painter.fillRect(rect.toRect(), value > 0.01 ? QColor(mapColour(ColourMap::Blues, value)) : theme.hover);
    painter.setPen(Qt::NoPen);
    painter.setBrush(value > 0.5 ? Qt::white : Qt::black);
    if (marked)
        painter.drawEllipse(rect.center(), 2.2, 2.2);
    if (!label.isEmpty() && rect.height() >= 12 && rect.width() >= 24) {
        painter.setFont(interfaceFont(11));
        painter.setPen(value > 0.01 ? painter.brush().color() : theme.text);
        painter.drawText(rect, Qt::AlignCenter, label);
    }
}

} // namespace

bool GridView::suits(const Table& table) const
{
    constexpr int mostCells = 100000;
    return table.columnCount() >= 3 && table.columnCount() <= 6 && table.rowCount() <= mostCells &&
           table.columns[0].type == Column::Type::Text && table.columns[1].type == Column::Type::Text &&
           table.columns[2].type == Column::Type::Number && distinct(table.columns[1]).size() < table.rowCount();
}

void GridView::build(const Theme& theme)
{
    const std::vector<Column>& columns = shown().columns;
    const Column* panels = shown().find("mode");
    const Column* marks = columns.size() > 3 && columns[3].type == Column::Type::Flag ? &columns[3] : nullptr;
    const Column* sizes = shown().find("size");
    const QStringList seconds = distinct(columns[1]);
    // Panels lie side by side, with a gap between them, and each has its own scale.
    QStringList firsts;
    QHash<QString, double> tops;
    QHash<std::pair<QString, QString>, int> places;
    const auto panelOf = [panels](int row) { return panels != nullptr ? panels->text(row) : QString(); };
    m_places.clear();
    for (int row = 0; row < shown().rowCount(); ++row) {
        if (!tops.isEmpty() && !tops.contains(panelOf(row)))
            firsts << QString();
        tops[panelOf(row)] = std::fmax(std::max(tops[panelOf(row)], 1e-30), columns[2].numbers[row]);
        if (!places.contains({panelOf(row), columns[0].text(row)})) {
            places[{panelOf(row), columns[0].text(row)}] = static_cast<int>(firsts.size());
            firsts << columns[0].text(row);
        }
        const QPoint place(static_cast<int>(seconds.indexOf(columns[1].text(row))),
                           places[{panelOf(row), columns[0].text(row)}]);
        m_places.push_back(panels != nullptr ? place.transposed() : place);
    }
    nameTicks(Qt::Horizontal, panels != nullptr ? firsts : seconds, theme, columns[1].name == "gene");
    nameTicks(Qt::Vertical, panels != nullptr ? seconds : firsts, theme);
    reserveBelow(keyHeightPx - 4);
    addPainting([=, this, &columns](QPainter& painter) {
        for (int row = 0; row < std::ssize(m_places); ++row) {
            const QPointF at = m_places[row];
            const QRectF rect = QRectF(toPx(at.x() - 0.5, at.y() - 0.5), toPx(at.x() + 0.5, at.y() + 0.5))
                                    .adjusted(0.5, 0.5, -0.5, -0.5);
            const double value = columns[2].numbers[row] / tops[panelOf(row)];
            paintCell(painter, rect, value, marks != nullptr && marks->numbers[row] > 0,
                      sizes != nullptr && sizes->numbers[row] > 0 ? sizes->text(row) : QString(), theme);
        }
        const QString top = panels != nullptr ? tr("greatest: clusters, subjects, genes")
                                              : tr("%L1  %2").arg(tops[{}], 0, 'g', 2).arg(columns[2].label());
        paintScale(painter, ColourMap::Blues, "0", marks != nullptr ? tr("%1   • %2").arg(top, marks->label()) : top,
                   theme);
    });
}

int GridView::rowAt(const QPointF& px) const
{
    const auto found = std::ranges::find(m_places, toData(px).toPoint());
    return found != m_places.end() ? static_cast<int>(found - m_places.begin()) : -1;
}

void GridView::clickAt(const QPointF& px, SelectMode mode)
{
    const int row = rowAt(px);
    if (row < 0)
        return;
    const QString gene = shown().has({"gene"}) ? shown().column("gene").text(row) : QString();
    choose(shown().columns[0].text(row), mode);
    if (!gene.isEmpty())
        choose(gene, mode);
}

QString GridView::describeAt(const QPointF& px) const
{
    const int row = rowAt(px);
    return row < 0 ? QString()
                   : tr("%1, %2: %3")
                         .arg(shown().columns[0].text(row), shown().columns[1].text(row),
                              QLocale().toString(shown().columns[2].numbers[row], 'g', 3));
}

} // namespace tissuary
