#include "widgets/charts/PointsView.h"

#include "core/methods/Analyses.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPainter>
#include <QSet>

namespace tissuary {
namespace {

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

} // namespace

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
        nameTicks(Qt::Horizontal, levels);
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
    addKey(key.size() > 1 ? key : std::vector<LegendEntry>());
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
        painter.setBrush(shade(colours[row]));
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
    return describeRow(rowAt(px));
}

} // namespace tissuary
