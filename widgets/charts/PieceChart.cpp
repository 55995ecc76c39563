#include "widgets/charts/PieceChart.h"

#include "core/data/Columns.h"
#include "core/methods/Analyses.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPainter>
#include <QSet>
#include <span>

namespace tissuary {
namespace {

/// In the order in which they first occur.
QStringList distinct(const Column& column)
{
    QStringList names;
    for (int row = 0; row < column.size(); ++row)
        names << column.text(row);
    names.removeDuplicates();
    return names;
}

/// Null if the table has no two columns that are worth plotting.
const Plot* plotOf(const Result& result, const Table& table)
{
    const std::vector<Plot>& plots = presentationOf(result).plots;
    const auto found =
        std::ranges::find_if(plots, [&table](const Plot& plot) { return table.has({plot.x, plot.y}, {plot.y}); });
    return found != plots.end() ? &*found : nullptr;
}

std::pair<double, double> paddedRange(const std::vector<double>& values)
{
    const auto [low, high] = rangeOf({values.begin(), values.end()});
    return {low - (0.08 * (high - low)), high + (0.08 * (high - low))};
}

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

void PieceChart::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Results | Change::Variables))
        return;
    const ResultPtr result = ownResult();
    std::vector<Control::Option> options;
    for (const Piece& piece : result ? std::span(result->pieces) : std::span<const Piece>()) {
        if (piece.kind == Piece::Kind::Table && piece.table.rowCount() > 0 && suits(piece.table))
            options.push_back({piece.name, piece.title});
    }
    const Control which = choice("table", {}, options);
    m_table = options.empty() ? Table() : result->piece(which.shown.value).table;
    setHeader(options.empty() ? tr("Chart") : which.shown.label, {});
    setAdvice(
        options.empty()
            ? tr("The result has nothing for this chart. Signatures have factors unless the clusters were kept as they are.")
            : QString());
    Control round;
    if (const Column* rounds = m_table.find("round")) {
        std::vector<Control::Option> numbers;
        for (const QString& number : distinct(*rounds))
            numbers.push_back({number, number});
        round = choice("round", tr("Round"), numbers);
        std::vector<int> rows;
        for (int row = 0; row < rounds->size(); ++row) {
            if (rounds->text(row) == round.shown.value)
                rows.push_back(row);
        }
        m_table = rowsOf(m_table, rows);
    }
    setControls({which, round});
    redraw();
}

void PieceChart::choose(const QString& name, SelectMode mode) const
{
    const QVariantMap parameters = ownResult()->run.parameters;
    if (const std::optional<int> feature = entry()->dataset->features.find(name)) {
        document().setColouring({Colouring::Source::Gene, *feature});
        return;
    }
    for (const QString& column : presentationOf(*ownResult()).groupedBy) {
        const std::optional<Colouring> by = colouringNamed(parameters.value(column, column).toString(), *entry());
        const ChosenVariable groups{{}, by.value_or(Colouring()), by ? document().resolve(*by) : Colours()};
        const std::vector<LegendEntry>& entries = groups.colours.legend.entries;
        if (const auto found = std::ranges::find(entries, name, &LegendEntry::name); found != entries.end()) {
            selectGroup(groups, static_cast<int>(found - entries.begin()), mode);
            return;
        }
    }
    if (const auto sample = static_cast<int>(entry()->dataset->ids.indexOf(name)); sample >= 0)
        document().select(shownWhere([sample](int observation) { return observation == sample; }, name), mode);
}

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

bool PointsView::suits(const Table& table) const
{
    return plotOf(*ownResult(), table) != nullptr;
}

void PointsView::build(const Theme& theme)
{
    const Plot& plot = *plotOf(*ownResult(), shown());
    Column x = shown().column(plot.x);
    Column y = shown().column(plot.y);

    for (Column* counts : plot.logarithmic ? std::vector{&x, &y} : std::vector<Column*>()) {
        std::ranges::transform(counts->numbers, counts->numbers.edit().begin(),
                               [](double count) { return std::log10(1 + count); });
        counts->title = tr("log₁₀(1 + %1)").arg(counts->label());
    }
    const QStringList levels = x.type == Column::Type::Number ? QStringList() : distinct(x);
    m_places.clear();
    for (int row = 0; row < x.size(); ++row) {
        const double scatter = 0.3 * (std::fmod(row * 0.618, 1) - 0.5);
        m_places.emplace_back(levels.isEmpty() ? x.numbers[row]
                                               : static_cast<double>(levels.indexOf(x.text(row))) + scatter,
                              y.numbers[row]);
    }
    const bool identity = plot.identity;
    std::vector<double> reached = y.numbers;
    if (identity)
        reached.insert(reached.end(), x.numbers.begin(), x.numbers.end());
    const auto [low, high] = paddedRange(reached);
    const auto [left, right] = paddedRange(identity ? reached : x.numbers.items());
    if (levels.isEmpty())
        setAxis(Qt::Horizontal, left, right, x.label());
    else
        nameTicks(Qt::Horizontal, levels, theme);
    setAxis(Qt::Vertical, low, high, y.label());
    if (identity)
        addLine({low, high}, {low, high}, QPen(theme.muted, 1, Qt::DashLine));

    const Column* by = shown().find(plot.colour);
    std::vector<LegendEntry> key;
    std::vector<QRgb> colours(m_places.size(), theme.accent.rgb());
    if (by != nullptr && by->type == Column::Type::Flag) {
        key = {{tr("kept"), theme.accent.rgb()}, {tr("not kept"), missingColour}};
        std::ranges::transform(by->numbers, colours.begin(),
                               [&key](double flag) { return key[flag > 0 ? 0 : 1].colour; });
    } else if (by != nullptr) {
        const QStringList names = distinct(*by);
        for (const QString& name : names) {
            const auto part = static_cast<int>(entry()->names(Named::CellState).indexOf(name));
            key.push_back({name, part >= 0 ? entry()->colourOf(Named::CellState, part)
                                           : groupColour(static_cast<int>(key.size()))});
        }
        for (int row = 0; row < by->size(); ++row)
            colours[row] = key[names.indexOf(by->text(row))].colour;
    }
    addKey(key.size() > 1 ? key : std::vector<LegendEntry>(), theme);
    addPainting([this, colours, theme](QPainter& painter) { paintPoints(painter, colours, theme); });
}

void PointsView::paintPoints(QPainter& painter, const std::vector<QRgb>& colours, const Theme& theme) const
{
    painter.setPen(QPen(theme.card, 0.7));
    const double radius = m_places.size() > 300 ? 2.5 : 4;
    // Of many points that lie on top of each other, one is enough.
    QSet<QPoint> covered;
    for (std::size_t row = 0; row < m_places.size(); ++row) {
        const QPointF px = toPx(m_places[row].x(), m_places[row].y());
        if (!std::isfinite(px.x() + px.y()) || (m_places.size() > 300 && covered.contains((px / 2).toPoint())))
            continue;
        covered << (px / 2).toPoint();
        painter.setBrush(QColor(colours[row]));
        painter.drawEllipse(px, radius, radius);
    }
}

int PointsView::rowAt(const QPointF& px) const
{
    const auto distance = [&](const QPointF& place) {
        return std::fmin(QLineF(toPx(place.x(), place.y()), px).length(), 1e9);
    };
    const auto nearest = std::ranges::min_element(m_places, {}, distance);
    return nearest != m_places.end() && distance(*nearest) < 8 ? static_cast<int>(nearest - m_places.begin()) : -1;
}

void PointsView::clickAt(const QPointF& px, SelectMode mode)
{
    if (const int row = rowAt(px); row >= 0)
        choose(shown().columns[0].text(row), mode);
}

QString PointsView::describeAt(const QPointF& px) const
{
    QStringList lines;
    for (const Column& column : rowAt(px) >= 0 ? std::span(shown().columns) : std::span<const Column>()) {
        if (const int row = rowAt(px); !column.text(row).isEmpty())
            lines << tr("%1: %2").arg(column.label(), column.type == Column::Type::Number
                                                          ? QLocale().toString(column.numbers[row], 'g', 3)
                                                          : column.text(row));
    }
    return lines.join(u'\n');
}

} // namespace tissuary
