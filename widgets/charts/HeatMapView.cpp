#include "widgets/charts/HeatMapView.h"

#include <QPainter>
#include <cmath>
#include <qcustomplot.h>

namespace tissuary {
namespace {

constexpr int mostColumns = 240;
constexpr double widestZ = 2;
constexpr int stripPx = 7;

} // namespace

HeatMapView::HeatMapView(Document& document) : GeneListChart(document), m_map(*this, [this] { redraw(); }) {}

HeatMapView::Map HeatMapView::summarise(const Input& input)
{
    std::vector<std::vector<int>> members(input.groupCount);
    std::size_t count = 0;
    for (int i = 0; i < std::ssize(input.groups); ++i) {
        if (input.groups[i] >= 0 && input.panels[i] == input.panel) {
            members[input.groups[i]].push_back(i);
            ++count;
        }
    }
    Map map{std::vector(input.groups.size(), -1), {}, {}};
    std::vector<int> sizes;
    for (int group = 0; group < input.groupCount; ++group) {
        const std::size_t size = members[group].size();
        const std::size_t columns =
            std::min(size, std::max<std::size_t>(1, size * mostColumns / std::max<std::size_t>(1, count)));
        const std::size_t first = map.groups.size();
        map.groups.resize(first + columns, group);
        sizes.resize(map.groups.size());
        for (std::size_t member = 0; member < size; ++member)
            ++sizes[map.columns[members[group][member]] = static_cast<int>(first + (member * columns / size))];
    }

    map.image =
        QImage(static_cast<int>(map.groups.size()), static_cast<int>(input.features.size()), QImage::Format_RGB32);
    expressionOfEach(*input.dataset, input.features, [&](const std::vector<float>& values) {
        const auto gene = static_cast<int>(map.scores.size());
        // Standardised over all the panels, so that they share one scale.

        std::vector<double> sums(sizes.size());
        std::vector<double> measured(sizes.size());
        double n = 0;
        double sum = 0;
        double squares = 0;
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (input.groups[i] < 0 || std::isnan(values[i]))
                continue;
            ++n;
            sum += values[i];
            squares += static_cast<double>(values[i]) * values[i];
            if (map.columns[i] >= 0) {
                sums[map.columns[i]] += values[i];
                ++measured[map.columns[i]];
            }
        }
        const double deviation = std::sqrt(std::max(1e-12, (squares / n) - (sum * sum / n / n)));
        map.scores.push_back(Column::ofNumbers(input.dataset->features.nameOf(input.features[gene]), {}));
        for (int column = 0; column < map.image.width(); ++column) {
            const double z = ((sums[column] / measured[column]) - (sum / n)) / deviation;
            map.scores.back().numbers.push_back(z);
            map.image.setPixel(column, gene,
                               std::isnan(z) ? qRgb(160, 160, 160)
                                             : mapColour(ColourMap::BlueRed, 0.5 + (z / widestZ / 2)));
        }
    });
    return map;
}

void HeatMapView::request(const Input& input)
{
    m_map.clear();
    m_map.request([input] { return summarise(input); });
}

void HeatMapView::build(const Theme& theme)
{
    nameTicks(Qt::Vertical, genes(), true);
    nameTicks(Qt::Horizontal, {});
    reserve({0, 0, 0, stripPx + 14});
    key().addScale(ColourMap::BlueRed, tr("z-score ≤ %L1").arg(-widestZ), tr("≥ %L1").arg(widestZ));
    if (m_map.value() == nullptr || m_map.value()->groups.empty())
        return;
    plot().xAxis->setRange(0, static_cast<double>(m_map.value()->groups.size()));
    // A group that is too narrow for its name is named in the key.
    const std::vector<int>& columns = m_map.value()->groups;
    const double columnPx = (width() - 110.0) / static_cast<double>(columns.size());
    const QFontMetricsF metrics(interfaceFont(11));
    std::vector<QString> names;
    names.reserve(input().groupCount);
    for (const LegendEntry& group : groups().colours.legend.entries) {
        const double roomPx = columnPx * static_cast<double>(std::ranges::count(columns, std::ssize(names)));
        const auto fits = [&](const QString& name) { return metrics.horizontalAdvance(name) + 3 <= roomPx; };
        if (roomPx > 0 && !fits(group.label()))
            key().addColour(group);
        names.push_back(fits(group.label()) ? group.label() : (fits(group.tag) ? group.tag : QString()));
    }
    addPainting([this, names, theme](QPainter& painter) { paintMap(painter, names, theme); });
}

void HeatMapView::paintMap(QPainter& painter, const std::vector<QString>& names, const Theme& theme) const
{
    const Map& map = *m_map.value();
    const QRectF area = areaPx();
    // Each column pales by the share of it that is not selected.
    QImage image = map.image;
    if (const Selection& selection = entry()->selection; !selection.isEmpty()) {
        std::vector<std::pair<int, int>> counts(map.groups.size());
        for (int i = 0; i < std::ssize(map.columns); ++i) {
            if (map.columns[i] >= 0)
                ++(selection.contains(i) ? counts[map.columns[i]].first : counts[map.columns[i]].second);
        }
        for (int column = 0; column < image.width(); ++column) {
            const auto [in, out] = counts[column];
            for (int gene = 0; gene < image.height(); ++gene)
                image.setPixel(column, gene,
                               mixed(image.pixel(column, gene), theme.card.rgb(), 0.7 * out / (in + out)));
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, image);

    painter.setFont(interfaceFont(11));
    for (auto first = map.groups.begin(); first != map.groups.end();) {
        const auto end = std::upper_bound(first, map.groups.end(), *first);
        const LegendEntry& group = groups().colours.legend.entries[*first];
        const double left = toPx(static_cast<double>(first - map.groups.begin()), 0).x();
        const double width = toPx(static_cast<double>(end - map.groups.begin()), 0).x() - left;
        painter.fillRect(QRectF(left, area.bottom() + 2, width, stripPx), QColor(group.colour));
        painter.fillRect(QRectF(left - 0.5, area.top(), 1, area.height() + stripPx + 2), theme.card);
        painter.setPen(theme.text);
        painter.drawText(QRectF(left, area.bottom() + stripPx + 3, width, 15), Qt::AlignCenter | Qt::TextDontClip,
                         names[*first]);
        first = end;
    }
    if (const int gene = colouringGene(); gene >= 0) {
        painter.setPen(QPen(theme.text, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(toPx(0, gene - 0.5), toPx(image.width(), gene + 0.5)));
    }
}

int HeatMapView::groupAt(const QPointF& px) const
{
    const double column = toData(px).x();
    const Map* map = m_map.value();
    return map != nullptr && column >= 0 && column < static_cast<double>(map->groups.size())
               ? map->groups[static_cast<std::size_t>(column)]
               : -1;
}

void HeatMapView::clickAt(const QPointF& px, SelectMode mode)
{
    const int group = groupAt(px);
    colourBy(qRound(toData(px).y()));
    if (group >= 0)
        selectGroup(groups(), group, mode);
}

void HeatMapView::selectIn(const QRectF& range, SelectMode mode)
{
    if (const Map* map = m_map.value()) {
        const auto within = [&](int i) {
            return map->columns[i] >= std::max(0.0, range.left() - 0.5) && map->columns[i] <= range.right() - 0.5;
        };
        document().select(shownWhere(within, tr("From the heat map")), mode);
    }
}

QString HeatMapView::describeAt(const QPointF& px) const
{
    const int group = groupAt(px);
    QString gene = genes().value(qRound(toData(px).y()));
    if (group < 0)
        return gene;
    const QString label = groups().colours.legend.entries[group].label();
    return gene.isEmpty() ? label : tr("%1 in %2").arg(gene, label);
}

std::optional<Table> HeatMapView::table() const
{
    const Map* map = m_map.value();
    if (map == nullptr)
        return std::nullopt;
    Table table{{Column::ofCategories("group", map->groups, groups().colours.legend.labels())}};
    std::ranges::copy(map->scores, std::back_inserter(table.columns));
    return table;
}

} // namespace tissuary
