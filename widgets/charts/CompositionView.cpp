#include "widgets/charts/CompositionView.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"

#include <qcustomplot.h>

namespace tissuary {

void CompositionView::clickAt(const QPointF& px, SelectMode mode)
{
    if (const int bar = barAt(px); bar >= 0 && bar + 1 < std::ssize(m_bars))
        document().toggleCategory(entry()->groups()->codes, bar, entry()->groupLabel(bar), mode);
}

std::optional<Table> CompositionView::table() const
{
    Table table{{Column::ofTexts("hub", {})}};
    for (const QString& part : m_parts)
        table.columns.push_back(Column::ofNumbers(part, {}));
    for (const Bar& bar : m_bars) {
        table.columns[0].texts << bar.label;
        for (int part = 0; part < m_parts.size(); ++part)
            table.columns[part + 1].numbers.push_back(bar.shares[part]);
    }
    return table;
}

void CompositionView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Results | Change::Measures | Change::Selection))
        return;
    const bool ready =
        entry() != nullptr && entry()->groups() != nullptr && entry()->piece(&ResultLayout::shares) != nullptr;
    setHeader(tr("Composition"), ready ? tr("estimated share of RNA") : QString());
    setAdvice(ready ? QString() : tr("Deconvolve the spots to see what each hub is made of."));
    if (!ready) {
        m_bars.clear();
        return;
    }
    const Column& groups = *entry()->groups();
    const int groupCount = static_cast<int>(groups.categories.size());
    if (changes.testAnyFlags(Change::Results | Change::Measures)) {
        m_parts = entry()->names(Named::Part);
        m_bars.assign(groupCount + 1, {});
        for (int code = 0; code < groupCount; ++code)
            m_bars[code] = {tr("Hub %1").arg(code + 1),
                            entry()->meanShares([&](int i) { return groups.codes[i] == code && shows(i); })};
    }
    const Selection& selection = entry()->selection;
    const std::vector<bool> chosen = selection.wholeCategories(groups.codes, groupCount);
    for (int code = 0; code < groupCount; ++code)
        m_bars[code].lit = selection.isEmpty() || chosen[code];
    m_bars.back() = {selection.isEmpty() ? tr("All spots") : tr("Selection"),
                     entry()->meanShares([&](int i) { return selection.highlights(i) && shows(i); })};
    redraw();
}

double CompositionView::keyOf(int bar) const
{
    return bar + 1 == std::ssize(m_bars) ? bar + 0.4 : bar;
}

QPoint CompositionView::barCentre(int bar) const
{
    return toPx(0.5, keyOf(bar)).toPoint();
}

int CompositionView::barAt(const QPointF& px) const
{
    const double key = toData(px).y();
    for (int bar = 0; bar < std::ssize(m_bars); ++bar) {
        if (std::abs(key - keyOf(bar)) <= 0.5)
            return bar;
    }
    return -1;
}

QString CompositionView::describeAt(const QPointF& px) const
{
    const int bar = barAt(px);
    const bool isHub = bar >= 0 && bar + 1 < std::ssize(m_bars);
    QStringList lines;
    if (bar >= 0) {
        lines << (isHub ? entry()->groupLabel(bar) : m_bars[bar].label);
        for (int part = 0; part < m_parts.size(); ++part) {
            if (m_bars[bar].shares[part] >= 0.01)
                lines << tr("%1: %2").arg(m_parts[part], formatShare(m_bars[bar].shares[part]));
        }
    }
    return lines.join(u'\n');
}

int CompositionView::addKey(const Theme& theme)
{
    // QCustomPlot's legend is a grid, which long names would push out of a narrow view. This one flows like text.
    constexpr int lineHeight = 17;
    constexpr int margin = 12;
    const QFontMetrics metrics(interfaceFont(11));
    std::vector<std::pair<QPoint, QString>> places;
    QPoint pen(margin, 0);
    for (const QString& part : std::as_const(m_parts)) {
        const QString name = metrics.elidedText(part, Qt::ElideRight, width() - (3 * margin));
        const int advance = metrics.horizontalAdvance(name) + 24;
        if (pen.x() > margin && pen.x() + advance > width())
            pen = {margin, pen.y() + lineHeight};
        places.emplace_back(pen, name);
        pen.rx() += advance;
    }
    const int keyHeight = pen.y() + lineHeight + 4;
    if (2 * keyHeight > height())
        return 0;
    for (int part = 0; part < m_parts.size(); ++part) {
        const QPointF at = places[part].first + QPointF(0, height() - keyHeight + (lineHeight / 2.0));
        auto* swatch = new QCPItemRect(&plot());
        auto* text = new QCPItemText(&plot());
        for (const auto& [position, offset] :
             {std::pair(swatch->topLeft, QPointF(0, -4.5)), std::pair(swatch->bottomRight, QPointF(9, 4.5)),
              std::pair(text->position, QPointF(13, 0))}) {
            position->setType(QCPItemPosition::ptAbsolute);
            position->setCoords(at + offset);
        }
        swatch->setClipToAxisRect(false);
        swatch->setPen(Qt::NoPen);
        swatch->setBrush(QColor(entry()->colourOf(Named::Part, part)));
        text->setClipToAxisRect(false);
        text->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        text->setFont(interfaceFont(11));
        text->setColor(theme.text);
        text->setText(places[part].second);
    }
    return keyHeight;
}

void CompositionView::build(const Theme& theme)
{
    if (m_bars.empty())
        return;
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int bar = 0; bar < std::ssize(m_bars); ++bar) {
        names->addTick(keyOf(bar), m_bars[bar].label);
        double left = 0;
        for (int part = 0; part < m_parts.size(); ++part) {
            auto* piece = new QCPItemRect(&plot());
            piece->topLeft->setCoords(left, keyOf(bar) - 0.36);
            left += m_bars[bar].shares[part];
            piece->bottomRight->setCoords(left, keyOf(bar) + 0.36);
            piece->setPen(QPen(theme.card, 0.8));
            piece->setBrush(
                QColor(mixed(entry()->colourOf(Named::Part, part), theme.card.rgb(), m_bars[bar].lit ? 0 : 0.62)));
        }
    }
    QCPAxis* y = plot().yAxis;
    y->setTicker(names);
    y->setRangeReversed(true);
    y->setRange(-0.5, keyOf(static_cast<int>(m_bars.size()) - 1) + 0.6);
    y->setBasePen(Qt::NoPen);
    y->setTickPen(Qt::NoPen);
    y->setPadding(10);
    y->setTickLabelColor(theme.text);

    const auto shares = QSharedPointer<QCPAxisTickerText>::create();
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        shares->addTick(share, formatShare(share));
    plot().xAxis->setTicker(shares);
    plot().xAxis->setRange(0, 1);
    const int keyHeight = addKey(theme);
    reserveBelow(keyHeight);
    const int rowPx = (height() - keyHeight - 34) / static_cast<int>(m_bars.size());
    y->setTickLabelFont(interfaceFont(std::clamp(rowPx - 1, 7, 12)));
}

} // namespace tissuary
