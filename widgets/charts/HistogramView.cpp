#include "widgets/charts/HistogramView.h"

#include "core/data/Description.h"
#include "widgets/document/ListEdits.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/LegendPainter.h"
#include "widgets/view/Ranges.h"
#include <qcustomplot.h>

namespace tissuary {

void HistogramView::refresh(Changes changes)
{
    if (entry() == nullptr) {
        setAdvice(tr("Open data to see a histogram."));
        return;
    }
    if (changes.testAnyFlags(Change::Variables) || (m_variable.follows && changes.testFlag(Change::Colours)))
        choose();
    else if (!changes.testFlag(Change::Selection))
        return;
    m_all.assign(binCount, 0);
    m_selected.assign(binCount, 0);
    for (int i = 0; i < std::ssize(m_bins); ++i) {
        if (counts(i)) {
            ++m_all[m_bins[i]];
            m_selected[m_bins[i]] += entry()->selection.highlights(i) ? 1 : 0;
        }
    }
    writeHeader();
    redraw();
}

void HistogramView::choose()
{
    using enum Colouring::Source;
    m_variable = chooseNumbers("of", tr("Of"));
    setControls({m_variable.control});
    const std::vector<float>& values = m_variable.colours.values;
    const Colouring::Source source = m_variable.colouring.source;
    const QString missing =
        source == Mitochondrial && entry()->quality
            ? tr("These data have no counts of genes named MT-, so the mitochondrial share is not known.")
            : tr("There are no values to show yet.");
    setAdvice(values.empty() ? missing : QString());
    m_measure = m_variable.follows ? -1 : static_cast<int>(QList{Totals, Detected, Mitochondrial}.indexOf(source));
    m_limits = entry()->limits;
    const auto [low, high] = rangeOf(values);
    m_logarithmic = (source == Totals || source == Detected) && low >= 0 && high > 5 * (low + 1);
    m_range = {xOf(low), xOf(high)};

    m_bins.resize(values.size());
    std::vector<int> heights(std::size_t{binCount} * (facet() ? facet()->by->legend.entries.size() + 1 : 1));
    for (int i = 0; i < std::ssize(values); ++i) {
        m_bins[i] = static_cast<std::int8_t>(std::isfinite(values[i]) ? binOf(xOf(values[i]), m_range, binCount) : -1);
        // A gene's zeros would dwarf the rest, and are counted in the title instead.
        if (source == Gene && values[i] == 0)
            m_bins[i] = -1;
        if (m_bins[i] >= 0 && (m_measure >= 0 || entry()->isKept(i)))
            ++heights[((facet() ? facet()->by->codes[i] + 1 : 0) * binCount) + m_bins[i]];
    }
    m_tallest = std::max(1, *std::max_element(heights.begin() + (facet() ? binCount : 0), heights.end()));
}

bool HistogramView::counts(int observation) const
{
    if (m_bins[observation] < 0)
        return false;
    return m_measure < 0 ? shows(observation) : !facet() || facet()->by->codes[observation] == facet()->code;
}

void HistogramView::writeHeader()
{
    const int count = entry()->dataset->observationCount();
    QString subtitle;
    if (m_measure >= 0) {
        const std::vector<bool> kept = entry()->keptBy(m_limits);
        subtitle = kept.empty()
                       ? tr("pull the limits inward")
                       : tr("%1 of %2 kept")
                             .arg(formatCount(static_cast<double>(std::ranges::count(kept, true))), formatCount(count));
    } else if (m_variable.colouring.source == Colouring::Source::Gene) {
        subtitle = tr("zeros not drawn: %1")
                       .arg(formatCount(static_cast<double>(std::ranges::count(m_variable.colours.values, 0.0F))));
    }
    const QString& title = m_variable.colours.legend.title;
    setHeader(title.isEmpty() ? tr("Histogram") : title, isEmpty() ? QString() : subtitle);
}

void HistogramView::build(const Theme& theme)
{
    const double margin = 0.03 * (m_range.second - m_range.first);
    auto ticker = QSharedPointer<QCPAxisTicker>::create();
    if (m_logarithmic) {
        const auto round = QSharedPointer<QCPAxisTickerText>::create();
        const double leastStep = (m_range.second - m_range.first) * 62 / width();
        double last = -1e9;
        double value = 2 * valueAt(m_range.second);
        while (value > 1.5) {
            value = roundLength(0.9 * value);
            if (std::abs(xOf(value) - last) >= leastStep)
                round->addTick(last = xOf(value), formatCount(value));
        }
        ticker = round;
    }
    plot().xAxis->setTicker(ticker);
    setAxis(
        Qt::Horizontal, m_range.first - margin, m_range.second + margin, m_variable.colours.legend.unit,
        {.toAxis = [this](double value) { return xOf(value); }, .fromAxis = [this](double x) { return valueAt(x); }});
    setAxis(Qt::Vertical, 0, 1.18 * m_tallest, keywordOf(entry()->dataset->kind()).title);
    addPainting([this, theme](QPainter& painter) {
        paintBars(painter, theme);
        if (m_measure >= 0)
            paintLimits(painter, theme);
    });
}

void HistogramView::paintBars(QPainter& painter, const Theme& theme) const
{
    for (int bin = 0; bin < std::ssize(m_all); ++bin) {
        const auto bar = [&](double height) {
            return QRectF(toPx(edge(bin), height), toPx(edge(bin + 1), 0)).adjusted(0.3, 0, -0.3, 0);
        };
        painter.fillRect(bar(m_all[bin]), QColor(mixed(theme.accent.rgb(), theme.card.rgb(), 0.72)));
        painter.fillRect(bar(m_selected[bin]), theme.accent);
    }
}

QString HistogramView::formatValue(double value) const
{
    return std::abs(value) >= 100 ? formatCount(value) : QLocale().toString(value, 'g', 3);
}

QPointF HistogramView::handlePx(bool upper) const
{
    const Limits& limits = m_limits[m_measure];
    const double limit = upper ? limits.high : limits.low;
    const double margin = 0.015 * (m_range.second - m_range.first);
    const double x =
        std::clamp(std::isfinite(limit) ? xOf(limit) : limit, m_range.first - margin, m_range.second + margin);
    return {toPx(x, 0).x(), areaPx().center().y()};
}

void HistogramView::paintLimits(QPainter& painter, const Theme& theme) const
{
    const QRectF area = areaPx();
    QColor veil = theme.card;
    veil.setAlpha(180);
    painter.setFont(interfaceFont(12));
    for (const bool upper : {false, true}) {
        const QPointF handle = handlePx(upper);
        const double limit = upper ? m_limits[m_measure].high : m_limits[m_measure].low;
        if (document().paper() && !std::isfinite(limit))
            continue;
        painter.fillRect(
            QRectF(QPointF(handle.x(), area.top()), upper ? area.bottomRight() : area.bottomLeft()).normalized(), veil);
        painter.setPen(QPen(std::isfinite(limit) ? theme.warning : theme.faint, 1.5));
        painter.drawLine(QLineF(handle.x(), area.top(), handle.x(), area.bottom()));
        painter.setBrush(theme.card);
        if (!document().paper())
            painter.drawRoundedRect(QRectF(handle - QPointF(3.5, 11), QSizeF(7, 22)), 3, 3);
        if (std::isfinite(limit)) {
            painter.drawText(QRectF(handle.x() + (upper ? -105 : 5), area.top() + (upper ? 14 : 0), 100, 16),
                             upper ? Qt::AlignRight : Qt::AlignLeft,
                             (upper ? tr("≤ %1") : tr("≥ %1")).arg(formatValue(limit)));
        }
    }
}

bool HistogramView::hasHandleAt(const QPointF& px) const
{
    return m_measure >= 0 &&
           std::min(std::abs(px.x() - handlePx(false).x()), std::abs(px.x() - handlePx(true).x())) <= 6;
}

void HistogramView::pull(const QPointF& fromPx, const QPointF& toPx, bool released)
{
    if (m_measure < 0)
        return;
    if (!m_pullingUpper)
        m_pullingUpper = 2 * fromPx.x() > handlePx(false).x() + handlePx(true).x();
    const double x = toData(toPx).x();
    // Three figures, so that the limit is just what its label says.
    const double value = QString::number(valueAt(x), 'g', 3).toDouble();
    Limits& limits = m_limits[m_measure];
    if (*m_pullingUpper)
        limits.high = x >= m_range.second ? Limits().high : std::max(value, limits.low);
    else
        limits.low = x <= m_range.first ? Limits().low : std::min(value, limits.high);
    writeHeader();
    redraw();
    if (released) {
        m_pullingUpper.reset();
        setLimits(document(), m_limits);
    }
}

void HistogramView::selectIn(const QRectF& range, SelectMode mode)
{
    const std::vector<float>& values = m_variable.colours.values;
    const double low = valueAt(range.left());
    const double high = valueAt(range.right());
    const auto within = [&](int i) { return counts(i) && values[i] >= low && values[i] <= high; };
    const QString label =
        tr("%1 from %2 to %3").arg(m_variable.colours.legend.title, formatValue(low), formatValue(high));
    document().select(Selection::where(static_cast<int>(values.size()), within, label), mode);
}

void HistogramView::clickAt(const QPointF& /*px*/, SelectMode mode)
{
    document().select({}, mode);
}

std::optional<Table> HistogramView::table() const
{
    Table table{{Column::ofNumbers("from", {}), Column::ofNumbers("to", {}), Column::ofNumbers("count", m_all)}};
    for (int bin = 0; bin < std::ssize(m_all); ++bin) {
        table.columns[0].numbers.push_back(valueAt(edge(bin)));
        table.columns[1].numbers.push_back(valueAt(edge(bin + 1)));
    }
    return table;
}

} // namespace tissuary
