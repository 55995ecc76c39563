#include "widgets/methods/dragonnfruit/LocusView.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QPainterPath>
#include <array>
#include <qcustomplot.h>

namespace tissuary {
namespace {

/// A letter that fills the unit square.
QPainterPath glyphOf(QChar letter)
{
    QPainterPath path;
    path.addText(0, 0, interfaceFont(100, QFont::Bold), letter);
    const QRectF box = path.boundingRect();
    return QTransform::fromScale(1 / box.width(), 1 / box.height()).map(path.translated(-box.topLeft()));
}

void paintTitle(QPainter& painter, const QRectF& lane, const QString& title, const QString& scale, const Theme& theme)
{
    painter.setPen(theme.muted);
    painter.drawText(lane, Qt::AlignLeft | Qt::AlignTop, title);
    painter.drawText(lane, Qt::AlignRight | Qt::AlignTop, scale);
}

} // namespace

void LocusView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Data | Change::Results | Change::Hover | Change::Selection))
        return;
    if (changes.testAnyFlags(Change::Data | Change::Results) ? !takeLocus() : !tracks().result) {
        setHeader(tr("Locus"), {});
        return;
    }
    const std::vector<int>& rows = tracks().rows;
    const int hovered = entry()->hovered;
    QString who = rows.empty() ? tr("all fragments") : tr("the average cell; point at one");
    std::vector<int> cells;
    if (hovered >= 0 && !rows.empty() && rows[hovered] >= 0) {
        cells = {hovered};
        who = entry()->dataset->ids[hovered];
    } else if (!entry()->selection.isEmpty()) {
        for (int cell = 0; cell < std::ssize(rows); ++cell) {
            if (rows[cell] >= 0 && entry()->selection.contains(cell))
                cells.push_back(cell);
        }
        who = cells.empty() ? who : tr("mean of %1 selected").arg(formatCount(static_cast<double>(cells.size())));
    }
    setHeader(tracks().title, who);
    if (std::exchange(m_cells, cells) != cells || changes.testAnyFlags(Change::Data | Change::Results))
        redraw();
}

void LocusView::build(const Theme& theme)
{
    if (!tracks().result)
        return;
    setBaseAxis();
    plot().yAxis->setVisible(false);
    requireHeight(170);
    // A site whose name may have no room bears its number, and is named in the key.
    const std::vector<LocusTracks::Span>& sites = tracks().sites;
    const QCPRange bases = plot().xAxis->range() + (0.5 - tracks().first);
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const auto start = static_cast<double>(sites[site].start);
        const double end = site + 1 < sites.size() ? std::min<double>(sites[site + 1].start, bases.upper) : bases.upper;
        const double roomPx = (end - std::max(start, bases.lower)) * (width() - 60) / bases.size();
        if (static_cast<double>(sites[site].end) > bases.lower && start < bases.upper &&
            QFontMetricsF(interfaceFont(11)).horizontalAdvance(sites[site].name) + 4 > roomPx)
            key().addNote(sites[site].name);
    }
    addPainting([this, theme](QPainter& painter) {
        constexpr double spanPx = 19;
        const QRectF area = areaPx();
        const double unit = (area.height() - (spanPx * (tracks().genes.empty() ? 1 : 2))) / 5;
        const auto lane = [&](double from, double heightPx) {
            return QRectF(area.left(), area.top() + from, area.width(), heightPx - 3);
        };
        painter.setClipRect(area, Qt::IntersectClip);
        painter.setFont(interfaceFont(11));
        for (const LocusTracks::Span& site : tracks().sites)
            painter.fillRect(
                QRectF(QPointF(edgePx(site.start), area.top()), QPointF(edgePx(site.end), area.top() + (5 * unit))),
                theme.hover);
        paintInsertions(painter, lane(0, unit), "observed", tr("Observed"), theme.faint, theme);
        paintInsertions(painter, lane(unit, unit), "predicted", tr("Predicted"), theme.accent, theme);
        paintInsertions(painter, lane(2 * unit, unit), "unbiased", tr("Without Tn5 bias"),
                        QColor(mixed(theme.accent.rgb(), theme.card.rgb(), 0.4)), theme);
        paintLogo(painter, lane(3 * unit, 2 * unit), theme);
        paintSpans(painter, lane(5 * unit, spanPx), tracks().sites, false, theme);
        paintSpans(painter, lane((5 * unit) + spanPx, spanPx), tracks().genes, true, theme);
    });
}

std::pair<double, double> LocusView::reachOf(const QString& track, const std::vector<double>& values) const
{
    if (!m_cells.empty())
        return tracks().reach(track);
    const auto [low, high] = std::ranges::minmax(values);
    return {std::min(0.0, low), 1.2 * std::max(1e-6, high)};
}

void LocusView::paintInsertions(QPainter& painter, const QRectF& lane, const QString& track, const QString& title,
                                const QColor& colour, const Theme& theme) const
{
    const std::vector<double> values = tracks().mean(track, m_cells);
    const double top = reachOf(track, values).second;
    const double heightPx = std::max(lane.height() - 11, lane.height() / 2); // The rest is for the title.
    for (int base = stretch().first; base < stretch().second; ++base)
        painter.fillRect(QRectF(QPointF(edgePx(base), lane.bottom() - (heightPx * values[base] / top)),
                                QPointF(edgePx(base + 1) - 0.3, lane.bottom())),
                         colour);
    painter.setPen(theme.border);
    painter.drawLine(lane.bottomLeft(), lane.bottomRight());
    paintTitle(painter, lane, title, tr("0–%L1").arg(top, 0, 'f', top < 10 ? 1 : 0), theme);
}

void LocusView::paintLogo(QPainter& painter, const QRectF& lane, const Theme& theme) const
{
    static const std::array glyphs{glyphOf(u'A'), glyphOf(u'C'), glyphOf(u'G'), glyphOf(u'T')};
    constexpr std::array<QRgb, 4> colours{0xff009e73, 0xff0072b2, 0xffe69f00, 0xffd55e00};
    const std::vector<double> values = tracks().mean(scores(), m_cells);
    const auto [low, high] = reachOf(scores(), values);
    const double scale = lane.height() / (high - low);
    const double zero = lane.top() + (high * scale);
    for (int base = stretch().first; base < stretch().second; ++base) {
        const qsizetype letter = QStringView(u"ACGT").indexOf(tracks().bases[base]);
        // A letter that closes the locus hangs upside down.
        if (const double heightPx = values[base] * scale; letter >= 0 && std::abs(heightPx) > 0.3)
            painter.fillPath(
                QTransform(0.92 * (edgePx(base + 1) - edgePx(base)), 0, 0, heightPx, edgePx(base), zero - heightPx)
                    .map(glyphs[letter]),
                QColor(colours[letter]));
    }
    painter.setPen(theme.border);
    painter.drawLine(QLineF(lane.left(), zero, lane.right(), zero));
    paintTitle(painter, lane, scores() == "attribution" ? tr("Attribution") : tr("Mutagenesis"),
               tr("up to %L1").arg(high, 0, 'g', 2), theme);
}

void LocusView::paintSpans(QPainter& painter, const QRectF& lane, const std::vector<LocusTracks::Span>& spans,
                           bool genes, const Theme& theme) const
{
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const LocusTracks::Span& span = spans[index];
        const QRectF box =
            QRectF(QPointF(edgePx(span.start), lane.top()), QPointF(edgePx(span.end), lane.bottom())) & lane;
        if (box.isEmpty())
            continue;
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 2)), genes ? theme.muted : theme.text);
        // A name may reach as far as the next site.
        const double right = !genes && index + 1 < spans.size() ? edgePx(spans[index + 1].start) : lane.right();
        QString name = genes ? (span.reversed ? tr("← %1") : tr("%1 →")).arg(span.name) : span.name;
        const auto widthPx = [&] { return painter.fontMetrics().horizontalAdvance(name) + 1; };
        if (!genes && box.left() + widthPx() > std::min(right, lane.right()))
            name = name.section(u' ', 0, 0);
        painter.setPen(theme.text);
        if (genes || box.left() + widthPx() <= std::min(right, lane.right()))
            painter.drawText(QPointF(std::min(box.left(), lane.right() - widthPx()), box.top() + 13), name);
    }
}

QString LocusView::describeAt(const QPointF& px) const
{
    const int base = baseAt(px);
    if (base < 0 || base >= tracks().bases.size())
        return {};
    QString text = tr("%1 at %L2: %L3")
                       .arg(tracks().bases[base])
                       .arg(tracks().first + base)
                       .arg(tracks().mean(scores(), m_cells)[base], 0, 'g', 2);
    for (const LocusTracks::Span& site : tracks().sites) {
        if (base >= site.start && base < site.end)
            text += u'\n' + site.name;
    }
    return text;
}

std::optional<Table> LocusView::table() const
{
    Table table = tracks().result->piece("locus").table;
    for (Column& column : std::span(table.columns).subspan(2))
        column.numbers = tracks().mean(column.name, m_cells);
    return table;
}

} // namespace tissuary
