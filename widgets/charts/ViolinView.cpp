#include "widgets/charts/ViolinView.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPainter>

namespace tissuary {
namespace {

constexpr int binCount = 80;

/// A Gaussian of `width` bins, cut off where the counts end so that a violin never passes its data.
std::vector<double> smoothed(const std::vector<double>& counts, double width, int first, int last)
{
    std::vector<double> kernel(binCount);
    for (int distance = 0; distance < binCount; ++distance)
        kernel[distance] = std::exp(-0.5 * distance * distance / (width * width));
    std::vector<double> density(binCount);
    for (int at = first; at <= last; ++at) {
        for (int from = first; from <= last; ++from)
            density[at] += counts[from] * kernel[std::abs(at - from)];
    }
    return density;
}

} // namespace

void ViolinView::refresh(Changes changes)
{
    const bool ready = entry() != nullptr && entry()->dataset->observationCount() > 0;
    setAdvice(ready ? QString() : tr("Open data to see violins of its genes."));
    const bool regroup = changes.testAnyFlags(Change::Variables);
    const bool revalue = regroup || (m_variable.follows && changes.testFlag(Change::Colours));
    if (!ready || (!revalue && !changes.testFlag(Change::Selection)))
        return;
    if (regroup)
        m_groups = chooseGroups("by", tr("By"));
    if (revalue) {
        m_variable = chooseNumbers("of", tr("Of"));
        m_range = rangeOf(m_variable.colours.values);
        setControls({m_variable.control, m_groups.control});
        setHeader(tr("Violins"), m_variable.colours.legend.title);
    }
    summarise();
    redraw();
}

void ViolinView::summarise()
{
    const std::vector<float>& values = m_variable.colours.values;
    const std::size_t groupCount = m_groups.colours.legend.entries.size();
    std::vector<std::vector<float>> members(groupCount);
    m_violins.assign(groupCount, {.density = std::vector<double>(binCount), .selected = std::vector<double>(binCount)});
    for (int i = 0; i < std::ssize(values); ++i) {
        const int group = m_groups.colours.codes[i];
        if (group < 0 || !std::isfinite(values[i]) || !shows(i))
            continue;
        const int bin = binOf(values[i], m_range, binCount);
        members[group].push_back(values[i]);
        ++m_violins[group].density[bin];
        m_violins[group].selected[bin] += entry()->selection.highlights(i) ? 1 : 0;
    }
    for (std::size_t group = 0; group < groupCount; ++group) {
        std::vector<float>& own = members[group];
        Violin& violin = m_violins[group];
        violin.count = static_cast<int>(own.size());
        if (own.empty())
            continue;
        for (int quarter = 0; quarter < 3; ++quarter) {
            const double place = (violin.count - 1) * (quarter + 1) / 4.0;
            const auto below = own.begin() + static_cast<int>(place);
            std::ranges::nth_element(own, below);
            const float above = below + 1 == own.end() ? *below : *std::min_element(below + 1, own.end());
            violin.quartiles[quarter] = std::lerp(*below, above, static_cast<float>(place - std::floor(place)));
        }
        // Silverman's rule, with a floor for groups that are mostly zero.
        const double spread =
            (violin.quartiles[2] - violin.quartiles[0]) / 1.34 * binCount / (m_range.second - m_range.first);
        const double width = std::max(1.3, 0.9 * spread * std::pow(violin.count, -0.2));
        const auto [least, most] = std::ranges::minmax(own);
        for (std::vector<double>* curve : {&violin.density, &violin.selected})
            *curve = smoothed(*curve, width, binOf(least, m_range, binCount), binOf(most, m_range, binCount));
        const double peak = std::ranges::max(violin.density);
        for (std::vector<double>* curve : {&violin.density, &violin.selected})
            std::ranges::transform(*curve, curve->begin(), [peak](double value) { return value / peak; });
    }
}

void ViolinView::build(const Theme& theme)
{
    nameTicks(Qt::Vertical, m_groups.colours.legend.labels(), theme);
    const double margin = 0.02 * (m_range.second - m_range.first);
    setAxis(Qt::Horizontal, m_range.first - margin, m_range.second + margin, m_variable.colours.legend.unit);
    addPainting([this, theme](QPainter& painter) {
        for (int group = 0; group < std::ssize(m_violins); ++group) {
            if (m_violins[group].count > 0)
                paintViolin(painter, group, theme);
        }
        paintThresholds(painter, theme);
    });
}

void ViolinView::paintThresholds(QPainter& painter, const Theme& theme) const
{
    const ResultEntry* found = entry()->markersOfGrouping();
    const Piece* markers = found != nullptr ? found->shown->find(found->shown->layout.markers) : nullptr;
    if (markers == nullptr || !markers->table.has({"gene", "threshold"}, {"threshold"}) ||
        m_variable.colouring.source != Colouring::Source::Gene || m_variable.colouring.part >= 0)
        return;
    const bool logged = entry()->dataset->scale != ValueScale::Linear;
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    for (int row = 0; row < markers->table.rowCount(); ++row) {
        const double threshold = markers->table.column("threshold").numbers[row];
        const double x = toPx(logged ? threshold : std::expm1(threshold), 0).x();
        if (markers->table.column("gene").text(row) == entry()->dataset->features.nameOf(m_variable.colouring.index))
            painter.drawLine(QPointF(x, areaPx().top()), QPointF(x, areaPx().bottom()));
    }
}

void ViolinView::paintViolin(QPainter& painter, int group, const Theme& theme) const
{
    const Violin& violin = m_violins[group];
    const double reach = std::min(0.44, 36 * static_cast<double>(m_violins.size()) / areaPx().height());
    const auto outline = [&](const std::vector<double>& curve) {
        QPolygonF polygon;
        for (int bin = 0; bin < binCount; ++bin) {
            for (int end = 0;
                 violin.density[bin] > 0 && end < (bin + 1 == binCount || violin.density[bin + 1] == 0 ? 2 : 1);
                 ++end) {
                const double x = std::lerp(m_range.first, m_range.second, static_cast<double>(bin + end) / binCount);
                polygon.append(toPx(x, group + (reach * curve[bin])));
                polygon.prepend(toPx(x, group - (reach * curve[bin])));
            }
        }
        return polygon;
    };
    const QRgb colour = m_groups.colours.legend.entries[group].colour;
    const QColor pale(mixed(colour, theme.card.rgb(), 0.7));
    painter.setPen(QPen(violin.selected == violin.density ? QColor(colour) : pale, 1));
    painter.setBrush(pale);
    painter.drawPolygon(outline(violin.density));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawPolygon(outline(violin.selected));

    painter.setPen(QPen(theme.text, 2.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(toPx(violin.quartiles[0], group), toPx(violin.quartiles[2], group));
    painter.setPen(QPen(theme.text, 1));
    painter.setBrush(theme.card);
    painter.drawEllipse(toPx(violin.quartiles[1], group), 2.3, 2.3);
}

void ViolinView::selectIn(const QRectF& range, SelectMode mode)
{
    const std::vector<float>& values = m_variable.colours.values;
    const auto within = [&](int i) {
        const int group = m_groups.colours.codes[i];
        return !values.empty() && group >= std::max(0, qRound(range.top())) && group <= qRound(range.bottom()) &&
               values[i] >= range.left() && values[i] <= range.right();
    };
    document().select(shownWhere(within, tr("Range of %1").arg(m_variable.colours.legend.title)), mode);
}

void ViolinView::clickAt(const QPointF& px, SelectMode mode)
{
    selectGroup(m_groups, qRound(toData(px).y()), mode);
}

QString ViolinView::describeAt(const QPointF& px) const
{
    const int group = qRound(toData(px).y());
    if (group < 0 || group >= std::ssize(m_violins))
        return {};
    const Violin& violin = m_violins[group];
    return m_groups.colours.legend.entries[group].label() + u'\n' +
           tr("n = %1, median %L2, quartiles %L3 and %L4")
               .arg(formatCount(violin.count))
               .arg(violin.quartiles[1], 0, 'g', 3)
               .arg(violin.quartiles[0], 0, 'g', 3)
               .arg(violin.quartiles[2], 0, 'g', 3);
}

std::optional<Table> ViolinView::table() const
{
    Table table{{Column::ofTexts("group", m_groups.colours.legend.labels())}};
    for (const char* name : {"n", "lower_quartile", "median", "upper_quartile"})
        table.columns.push_back(Column::ofNumbers(QString::fromLatin1(name), {}));
    for (const Violin& violin : m_violins) {
        table.columns[1].numbers.push_back(violin.count);
        for (int quarter = 0; quarter < 3; ++quarter)
            table.columns[2 + quarter].numbers.push_back(violin.count > 0 ? violin.quartiles[quarter] : std::nan(""));
    }
    return table;
}

} // namespace tissuary
