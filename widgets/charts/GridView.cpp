#include "widgets/charts/GridView.h"

#include "widgets/theme/Palettes.h"
#include "widgets/view/Order.h"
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

/// `value` is from -1 to 1. With a `p`, it is a dot that grows as that falls.
void paintSigned(QPainter& painter, const QRectF& rect, double value, bool marked, std::optional<double> p,
                 const Theme& theme)
{
    const QColor colour = std::isnan(value)
                              ? theme.card
                              : QColor(mapColour(ColourMap::BlueRed, 0.5 + (std::clamp(value, -1.0, 1.0) / 2)));
    if (p) {
        const double radius = std::clamp(std::min(rect.width(), rect.height()) / 2, 2.0, 10.0) *
                              std::sqrt(std::clamp(-std::log10(*p) / 4, 0.08, 1.0));
        painter.setPen(*p < 0.05 ? QPen(theme.text, 1) : QPen(theme.faint, 0.5));
        painter.setBrush(colour);
        painter.drawEllipse(rect.center(), radius, radius);
        return;
    }
    painter.fillRect(rect.toRect(), colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(std::abs(value) > 0.6 ? Qt::white : Qt::black);
    if (marked)
        painter.drawEllipse(rect.center(), 1.8, 1.8);
}

/// A chart can grow downward. So where its columns are too narrow for their names, the more numerous names become its
/// rows, or of two crowded axes the shorter names, which leave the most width.
bool suitTurning(const QStringList& columns, const QStringList& rows, int widthPx)
{
    const auto fit = [widthPx](const QStringList& names, qsizetype pitchPx) {
        return pitchPx * names.size() <= widthPx - 60;
    };
    if (fit(columns, 11) || rows.isEmpty())
        return false;
    if (fit(rows, 11) || !fit(rows, 5) || !fit(columns, 5))
        return columns.size() > rows.size();
    return std::ranges::max(columns, {}, &QString::size).size() < std::ranges::max(rows, {}, &QString::size).size();
}

} // namespace

void GridView::addSignedCells(const Column* marks, const Theme& theme)
{
    double widest = 1;
    for (const double value : shown().columns[2].numbers)
        widest = std::fmax(widest, std::ceil(std::abs(value)));
    widest = std::min(widest, 5.0);
    addPainting([=, this](QPainter& painter) {
        const Column& values = shown().columns[2];
        const Column* ps = shown().has({"p_adjusted"}, {"p_adjusted"}) ? shown().find("p_adjusted") : nullptr;
        for (int row = 0; row < std::ssize(m_places); ++row)
            paintSigned(painter, cellOf(row), values.numbers[row] / widest, marks != nullptr && marks->numbers[row] > 0,
                        ps != nullptr ? std::optional(ps->numbers[row]) : std::nullopt, theme);
    });
    key().addScale(ColourMap::BlueRed, QLocale().toString(-widest),
                   tr("%L1  %2").arg(widest).arg(shown().columns[2].label()));
    if (shown().has({"p_adjusted"}, {"p_adjusted"}))
        key().addNote(tr("larger: lower P; ringed: adjusted P < 0.05; blank: not tested"));
    else if (marks != nullptr)
        key().addNote(tr("• %1").arg(marks->label()));
}

QRectF GridView::cellOf(int row) const
{
    const QPointF at = m_places[row];
    return QRectF(toPx(at.x() - 0.5, at.y() - 0.5), toPx(at.x() + 0.5, at.y() + 0.5)).adjusted(0.5, 0.5, -0.5, -0.5);
}

bool GridView::suits(const Table& table) const
{
    constexpr int mostCells = 100000;
    return table.columnCount() >= 3 && table.columnCount() <= 6 && table.rowCount() <= mostCells &&
           table.columns[0].type == Column::Type::Text && table.columns[1].type == Column::Type::Text &&
           table.columns[2].type == Column::Type::Number && table.columns[2].name != u"rank" &&
           (distinct(table.columns[1]).size() < table.rowCount() || table.has({"group", "significant"}) ||
            table.has({"group", "set", "z"}));
}

void GridView::build(const Theme& theme)
{
    const std::vector<Column>& columns = shown().columns;
    const Column* panels = shown().find("mode");
    const Column* marks = columns.size() > 3 && columns[3].type == Column::Type::Flag ? &columns[3] : nullptr;
    const Column* sizes = shown().find("size");
    const QStringList seconds = inTypedOrder(distinct(columns[1]), setting(orderKey(columns[1].name)));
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
        m_places.push_back(place);
    }
    const bool turned =
        panels != nullptr ? !suitTurning(firsts, seconds, width()) : suitTurning(seconds, firsts, width());
    if (turned)
        std::ranges::transform(m_places, m_places.begin(), &QPoint::transposed);
    nameTicks(turned ? Qt::Vertical : Qt::Horizontal, seconds, columns[1].name == "gene");
    nameTicks(turned ? Qt::Horizontal : Qt::Vertical, firsts);
    if (columns[2].name == u"log2_fold_change" || columns[2].name == u"z") {
        addSignedCells(marks, theme);
        return;
    }
    addPainting([=, this, &columns](QPainter& painter) {
        for (int row = 0; row < std::ssize(m_places); ++row) {
            const double value = columns[2].numbers[row] / tops[panelOf(row)];
            paintCell(painter, cellOf(row), value, marks != nullptr && marks->numbers[row] > 0,
                      sizes != nullptr && sizes->numbers[row] > 0 ? sizes->text(row) : QString(), theme);
        }
    });
    key().addScale(ColourMap::Blues, "0",
                   panels != nullptr ? tr("greatest: clusters, subjects, genes")
                                     : tr("%L1  %2").arg(tops[{}], 0, 'g', 2).arg(columns[2].label()));
    if (marks != nullptr)
        key().addNote(tr("• %1").arg(marks->label()));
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
    choose((shown().has({"group", "set"}) ? shown().column("group") : shown().columns[0]).text(row), mode);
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
