#include "widgets/charts/CompositionView.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"

#include <qcustomplot.h>

namespace tissuary {
namespace {

/// A label that is too wide takes a second line if there is room for one, and is cut short otherwise.
QString fitted(const QString& label, const QSize& room)
{
    const QFontMetrics metrics(interfaceFont(12));
    QString line = metrics.elidedText(label, Qt::ElideRight, room.width());
    const qsizetype space = line.lastIndexOf(u' ');
    if (line == label || space <= 0 || room.height() < 2 * metrics.height())
        return line;
    return label.first(space) + u'\n' + metrics.elidedText(label.sliced(space + 1), Qt::ElideRight, room.width());
}

} // namespace

void CompositionView::clickAt(const QPointF& px, SelectMode mode)
{
    if (const int bar = barAt(px); bar >= 0 && bar + 1 < std::ssize(m_bars))
        selectGroup(m_groups, bar, mode);
}

std::optional<Table> CompositionView::table() const
{
    Table table{{Column::ofTexts("group", {})}};
    for (const LegendEntry& part : m_parts)
        table.columns.push_back(Column::ofNumbers(part.name, {}));
    for (const Bar& bar : m_bars) {
        table.columns[0].texts << (bar.id.isEmpty() ? bar.label : bar.id);
        for (std::size_t part = 0; part < m_parts.size(); ++part)
            table.columns[part + 1].numbers.push_back(bar.shares[part]);
    }
    return table;
}

std::vector<double> CompositionView::sharesWhere(const std::function<bool(int)>& counted) const
{
    if (!m_ofHubs)
        return entry()->meanShares([&](int i) { return counted(i) && shows(i); });
    const std::vector<int>& hubs = entry()->groups()->codes;
    std::vector<double> shares(m_parts.size());
    double count = 0;
    for (int i = 0; i < std::ssize(hubs); ++i) {
        if (hubs[i] >= 0 && counted(i) && shows(i)) {
            ++shares[hubs[i]];
            ++count;
        }
    }
    std::ranges::transform(shares, shares.begin(), [count](double share) { return share / std::max(1.0, count); });
    return shares;
}

void CompositionView::choose()
{
    m_groups = chooseGroups("by", tr("By"));
    const Control of = choice("of", tr("Of"), {{"states", tr("Cell states")}, {"hubs", tr("Hubs")}});
    const bool byHub = m_groups.colouring.source == Colouring::Source::Groups && entry()->hasHubs();
    m_ofHubs = of.shown.value == "hubs" && !byHub;
    setControls({m_groups.control, byHub ? Control() : of});
    m_parts = document().resolve({m_ofHubs ? Colouring::Source::Groups : Colouring::Source::Pies}).legend.entries;
    m_bars.clear();
    for (const LegendEntry& group : m_groups.colours.legend.entries) {
        const int code = static_cast<int>(m_bars.size());
        const QString kind = byHub ? entry()->groupClass(code) : QString();
        const QString name = byHub ? tr("%1 · %2").arg(group.tag, group.name) : group.name;
        m_bars.push_back({kind.isEmpty() ? name : tr("%1 (%2)").arg(name, kind),
                          sharesWhere([&](int i) { return m_groups.colours.codes[i] == code; })});
        if (const QString hub = tr("Hub %1").arg(group.tag); byHub)
            m_bars.back().id = kind.isEmpty() ? hub : tr("%1 · %2").arg(hub, kind);
    }
    m_bars.emplace_back();
}

void CompositionView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables | Change::Selection))
        return;
    const bool ready =
        entry() != nullptr && entry()->groups() != nullptr && entry()->piece(&ResultLayout::shares) != nullptr;
    setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::shares) : nullptr);
    setAdvice(ready ? QString() : tr("Deconvolve the spots to see what each hub is made of."));
    if (!ready) {
        setHeader(tr("Composition"), {});
        setControls({});
        m_bars.clear();
        return;
    }
    if (changes.testAnyFlags(Change::Variables))
        choose();
    setHeader(tr("Composition"), m_ofHubs ? tr("share of spots") : tr("estimated share of RNA"));
    const Selection& selection = entry()->selection;
    const std::vector<bool> chosen =
        selection.wholeCategories(m_groups.colours.codes, static_cast<int>(m_bars.size()) - 1);
    for (std::size_t code = 0; code < chosen.size(); ++code)
        m_bars[code].lit = selection.isEmpty() || chosen[code];
    m_bars.back() = {selection.isEmpty() ? tr("All spots") : tr("Selection"),
                     sharesWhere([&](int i) { return selection.highlights(i); })};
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
    const bool isGroup = bar >= 0 && bar + 1 < std::ssize(m_bars);
    QStringList lines;
    if (bar >= 0) {
        lines << (isGroup ? m_groups.colours.legend.entries[bar].label() : m_bars[bar].label);
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            if (m_bars[bar].shares[part] >= 0.01)
                lines << tr("%1: %2").arg(m_parts[part].label(), formatShare(m_bars[bar].shares[part]));
        }
    }
    return lines.join(u'\n');
}

void CompositionView::build(const Theme& theme)
{
    if (m_bars.empty())
        return;
    const int keyHeight = addKey(m_parts, theme);
    const int rowPx = (height() - keyHeight - 34) / static_cast<int>(m_bars.size());
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (int bar = 0; bar < std::ssize(m_bars); ++bar) {
        names->addTick(keyOf(bar), fitted(m_bars[bar].label, {2 * width() / 5, rowPx}));
        double left = 0;
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            auto* piece = new QCPItemRect(&plot());
            piece->topLeft->setCoords(left, keyOf(bar) - 0.36);
            left += m_bars[bar].shares[part];
            piece->bottomRight->setCoords(left, keyOf(bar) + 0.36);
            piece->setPen(QPen(theme.card, 0.8));
            piece->setBrush(QColor(mixed(m_parts[part].colour, theme.card.rgb(), m_bars[bar].lit ? 0 : 0.62)));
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
    y->setTickLabelFont(interfaceFont(std::clamp(rowPx - 1, 7, 12)));
}

} // namespace tissuary
