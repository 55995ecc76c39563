#include "widgets/charts/CompositionView.h"

#include "widgets/document/Variables.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"

#include "core/data/Rows.h"
#include <qcustomplot.h>

namespace tissuary {
namespace {

std::vector<double> normalised(std::vector<double> counts)
{
    const double all = std::max(1.0, std::reduce(counts.begin(), counts.end()));
    std::ranges::transform(counts, counts.begin(), [all](double count) { return count / all; });
    return counts;
}

} // namespace

void CompositionView::clickAt(const QPointF& px, SelectMode mode)
{
    if (const int bar = barAt(px); bar >= 0 && bar + 1 < std::ssize(m_bars))
        selectGroup(m_groups, m_bars[bar].group, mode);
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
    if (m_labels.empty())
        return entry()->meanShares([&](int i) { return counted(i) && shows(i); });
    std::vector<double> shares(m_parts.size());
    for (int i = 0; i < std::ssize(m_labels); ++i) {
        if (m_labels[i] >= 0 && counted(i) && shows(i))
            ++shares[m_labels[i]];
    }
    return normalised(shares);
}

Control CompositionView::chooseParts()
{
    constexpr std::size_t mostParts = 100;
    std::vector<Control::Option> options;
    if (entry()->piece(&ResultLayout::shares) != nullptr)
        options.push_back({"states", tr("Cell states")});
    for (const Variable& variable : variablesOf(*entry())) {
        if (variable.categorical && variable.colouring != m_groups.colouring)
            options.push_back({keyOf(variable.colouring, *entry()), variable.title});
    }
    std::optional<Colouring> wanted = colouringOf(setting("of"), *entry());
    if (!wanted && entry()->piece(&ResultLayout::shares) == nullptr)
        wanted = entry()->groups() != nullptr ? Colouring{Colouring::Source::Groups} : mainLabel(*entry());
    const Control of = choice("of", tr("Of"), options, wanted ? keyOf(*wanted, *entry()) : QString());
    Colours parts = document().resolve(colouringOf(of.shown.value, *entry()).value_or(Colouring()));
    m_labels = of.shown.value == u"states" ? std::vector<int>() : std::move(parts.codes);
    m_parts = parts.legend.entries.size() <= mostParts ? parts.legend.entries : std::vector<LegendEntry>();
    return of;
}

namespace {

QString barLabel(const LegendEntry& group, bool isHub, const std::vector<LegendEntry>& splits, std::size_t within,
                 const QString& kind)
{
    QString name = isHub ? CompositionView::tr("%1 · %2").arg(group.tag, group.name) : group.name;
    name = splits.size() < 2 ? name : CompositionView::tr("%1 · %2").arg(splits[within].name, name);
    return kind.isEmpty() ? name : CompositionView::tr("%1 (%2)").arg(name, kind);
}

} // namespace

void CompositionView::choose()
{
    m_groups = chooseGroups("by", tr("By"));
    const ChosenVariable split = chooseSecondGroups(tr("Within"), m_groups);
    const Control of = chooseParts();
    setControls({m_groups.control, of, setting("within").isEmpty() && entry()->hasHubs() ? Control() : split.control});
    m_bars.clear();
    if (m_parts.empty())
        return;
    const bool byHub = m_groups.colouring.source == Colouring::Source::Groups && entry()->hasHubs();
    const std::vector<LegendEntry>& groups = m_groups.colours.legend.entries;
    const std::vector<LegendEntry>& splits = split.colours.legend.entries;
    // The user may have put the hubs in another order.
    const QStringList hubs = byHub ? document().resolve(m_groups.colouring).legend.labels() : QStringList();
    const auto barOf = [&](int i) {
        const auto [within, code] = std::pair(split.colours.codes[i], m_groups.colours.codes[i]);
        return within < 0 || code < 0 ? -1 : (within * static_cast<int>(groups.size())) + code;
    };
    std::vector<std::vector<double>> counts(splits.size() * groups.size());
    for (int i = 0; i < entry()->dataset->observationCount(); ++i) {
        if (const int bar = barOf(i); bar >= 0 && shows(i)) {
            counts[bar].resize(m_parts.size());
            if (!m_labels.empty() && m_labels[i] >= 0)
                ++counts[bar][m_labels[i]];
        }
    }
    for (int bar = 0; bar < std::ssize(counts); ++bar) {
        if (counts[bar].empty() && splits.size() > 1)
            continue;
        counts[bar].resize(m_parts.size());
        const int code = bar % static_cast<int>(groups.size());
        const QString kind =
            byHub ? entry()->groupClass(static_cast<int>(hubs.indexOf(groups[code].label()))) : QString();
        m_bars.push_back(
            {.label = barLabel(groups[code], byHub, splits, bar / groups.size(), kind),
             .shares = m_labels.empty() ? sharesWhere([&](int i) { return barOf(i) == bar; }) : normalised(counts[bar]),
             .group = code});
        if (const QString hub = tr("Hub %1").arg(groups[code].tag); byHub && splits.size() == 1)
            m_bars.back().id = kind.isEmpty() ? hub : tr("%1 · %2").arg(hub, kind);
    }
    m_bars.emplace_back();
}

void CompositionView::refresh(Changes changes)
{
    // A test of proportions says what its tab shows.
    const bool anew =
        changes.testAnyFlags(Change::Variables) || (changes.testFlag(Change::Results) && !setting("within").isEmpty());
    if (!anew && !changes.testFlag(Change::Selection))
        return;
    if (entry() == nullptr || !entry()->hasValues()) {
        m_bars.clear();
        setControls({});
    } else if (anew) {
        choose();
    }
    const bool ofStates = !m_bars.empty() && m_labels.empty();
    setShownResult(ofStates || (!m_bars.empty() && entry()->hasHubs()) ? entry()->result(&ResultLayout::shares)
                                                                       : nullptr);
    const bool isDue = entry() != nullptr && entry()->dataset->kind() == DataKind::Spots &&
                       entry()->groups() == nullptr && setting("of").isEmpty();
    setAdvice(m_bars.empty() || isDue ? tr("With cell types or cell states, this shows what each group is made of.")
                                      : QString());
    if (m_bars.empty() || isDue) {
        setHeader(tr("Composition"), {});
        return;
    }
    const bool ofSpots = entry()->dataset->kind() == DataKind::Spots;
    const QString counted = ofSpots ? tr("share of spots") : tr("share of cells");
    setHeader(tr("Composition"), ofStates ? tr("estimated share of RNA") : counted);
    const Selection& selection = entry()->selection;
    const std::vector<bool> chosen =
        selection.wholeCategories(m_groups.colours.codes, static_cast<int>(m_groups.colours.legend.entries.size()));
    for (Bar& bar : m_bars)
        bar.lit = bar.group < 0 || selection.isEmpty() || chosen[bar.group];
    const QString all = ofSpots ? tr("All spots") : tr("All");
    m_bars.back() = {selection.isEmpty() ? all : tr("Selection"),
                     sharesWhere([&](int i) { return selection.highlights(i); })};
    redraw();
}

QPoint CompositionView::barCentre(int bar) const
{
    return toPx(0.5, bar).toPoint();
}

int CompositionView::barAt(const QPointF& px) const
{
    const int bar = qRound(toData(px).y());
    return bar >= 0 && bar < std::ssize(m_bars) ? bar : -1;
}

QString CompositionView::describeAt(const QPointF& px) const
{
    const int bar = barAt(px);
    const bool isGroup = bar >= 0 && bar + 1 < std::ssize(m_bars);
    QStringList lines;
    if (bar >= 0) {
        lines << (isGroup ? m_groups.colours.legend.entries[m_bars[bar].group].label() : m_bars[bar].label);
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
    addKey(m_parts);
    nameTicks(Qt::Vertical, columnOf({}, m_bars, &Bar::label).texts);
    const auto shares = QSharedPointer<QCPAxisTickerText>::create();
    for (int quarter = 0; quarter <= 4; quarter += width() < 440 ? 2 : 1)
        shares->addTick(quarter / 4.0, formatShare(quarter / 4.0));
    plot().xAxis->setTicker(shares);
    setAxis(Qt::Horizontal, 0, 1, {}, {.ranged = false});
    addPainting([this, theme](QPainter& painter) {
        painter.setPen(QPen(theme.card, 0.8));
        for (int bar = 0; bar < std::ssize(m_bars); ++bar) {
            // The bar of all is set off from those of the groups.
            const double middle = bar + 1 == std::ssize(m_bars) ? bar + 0.1 : bar;
            double left = 0;
            for (std::size_t part = 0; part < m_parts.size(); ++part) {
                const double right = left + m_bars[bar].shares[part];
                QColor colour = shade(m_parts[part].colour);
                colour.setAlphaF(colour.alphaF() * (m_bars[bar].lit ? 1 : 0.38F));
                painter.setBrush(colour);
                if (right > left)
                    painter.drawRect(QRectF(toPx(left, middle - 0.38), toPx(right, middle + 0.38)));
                left = right;
            }
        }
    });
}

} // namespace tissuary
