#include "widgets/charts/ReplicatesView.h"

#include "core/data/Rows.h"
#include "widgets/theme/Controls.h"

#include "widgets/charts/parts/Comparisons.h"
#include "widgets/view/Order.h"
#include <qcustomplot.h>

namespace tissuary {
namespace {

constexpr double apart = 0.2;

bool hasShares(const Result& result)
{
    const Piece* shares = result.find("shares");
    return shares != nullptr && shares->table.has({"sample", "group", "share", "in_a"}, {"share", "in_a"});
}

bool hasGenes(const Result& result)
{
    const auto has = [&result](const QString& name, const QString& texts, const QStringList& numbers) {
        const Piece* piece = result.find(name);
        return piece != nullptr && piece->table.rowCount() > 0 &&
               piece->table.has(numbers + QStringList(texts), numbers);
    };
    return has("genes", "gene", {"p_adjusted"}) && has("pseudobulk", "gene", {}) &&
           has("replicates", "pool", {"in_a", "block", "library_size"});
}

/// Round shares at their square roots, at least `leastStep` apart.
QSharedPointer<QCPAxisTicker> shareTicks(double leastStep)
{
    const auto ticks = QSharedPointer<QCPAxisTickerText>::create();
    double last = -HUGE_VAL;
    for (const double share : {0.0, 0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 1.0}) {
        if (std::sqrt(share) - last >= leastStep)
            ticks->addTick(last = std::sqrt(share), formatShare(share));
    }
    return ticks;
}

} // namespace

void ReplicatesView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Results | Change::Colours | Change::Edge))
        return;
    const auto suits = [this](const ResultEntry& each) {
        return (hasShares(*each.shown) || hasGenes(*each.shown)) &&
               (setting("result").isEmpty() || setting("result") == each.shown->run.command);
    };
    const ResultEntry* found = entry() != nullptr ? entry()->latest(suits) : nullptr;
    setShownResult(found != nullptr ? found->shown : nullptr);
    setHeader(tr("Each replicate"), {});
    m_points.clear();
    m_adjusted.clear();
    m_ofShares = found != nullptr && hasShares(*found->shown);
    if (m_ofShares)
        takeShares(*found->shown);
    else if (found != nullptr)
        takeGene(*found->shown);
    m_categories = columnOf({}, m_points, &Point::category).texts;
    m_categories.removeDuplicates();
    m_categories = inTypedOrder(m_categories, setting(orderKey("types")));
    if (found == nullptr)
        setAdvice(tr("Compare groups or proportions in data with patients or samples, to see each of them here."));
    else
        setAdvice(m_points.empty() ? tr("This gene has too few counts to have been tested.") : QString());
    redraw();
}

void ReplicatesView::takeShares(const Result& result)
{
    const Table& shares = result.piece("shares").table;
    const Column& types = shares.columns[3];
    for (int row = 0; row < shares.rowCount(); ++row)
        m_points.push_back({types.text(row), shares.column("group").text(row), shares.column("sample").text(row),
                            shares.column("in_a").numbers[row] > 0, shares.column("share").numbers[row]});
    if (const Piece* tests = result.find(result.layout.table);
        tests != nullptr && tests->table.has({"p_adjusted"}, {"p_adjusted"})) {
        for (int row = 0; row < tests->table.rowCount(); ++row)
            m_adjusted[tests->table.columns.front().text(row)] = tests->table.column("p_adjusted").numbers[row];
    }
    m_unit = tr("share, on a square-root scale");
    m_paired = true;
    setHeader(tr("Share in each replicate"), {});
}

void ReplicatesView::takeGene(const Result& result)
{
    const Table& genes = result.piece("genes").table;
    const Table& bulk = result.piece("pseudobulk").table;
    const Table& pools = result.piece("replicates").table;
    const Colouring& colouring = entry()->colouring;
    const QString gene = colouring.source == Colouring::Source::Gene
                             ? entry()->dataset->features.nameOf(colouring.index)
                             : genes.column("gene").text(0);
    const auto groupOf = [&gene](const Table& table, int row) {
        return table.has({"group"}) ? table.column("group").text(row) : gene;
    };
    const auto rowsOfGene = [&](const Table& table) {
        QHash<QString, int> rows;
        const QStringList& names = table.column("gene").texts;
        for (qsizetype row = names.indexOf(gene); row >= 0; row = names.indexOf(gene, row + 1))
            rows.insert(groupOf(table, static_cast<int>(row)), static_cast<int>(row));
        return rows;
    };
    const QHash<QString, int> tests = rowsOfGene(genes);
    for (const auto& [group, row] : tests.asKeyValueRange())
        m_adjusted[group] = genes.column("p_adjusted").numbers[row];
    const QHash<QString, int> rows = rowsOfGene(bulk);
    const std::vector<double>& sizes = pools.column("library_size").numbers;
    for (int pool = 0; pool < pools.rowCount(); ++pool) {
        const QString name = pools.column("pool").text(pool);
        if (const int row = rows.value(groupOf(pools, pool), -1); row >= 0 && bulk.has({name}, {name})) {
            const double value = bulk.column(name).numbers[row];
            const auto [side, replicate] = partsOfPool(name);
            m_points.push_back({groupOf(pools, pool), side, replicate, pools.column("in_a").numbers[pool] > 0,
                                std::isnan(sizes[pool]) ? value : std::log2(1 + (1e6 * value / sizes[pool]))});
        }
    }
    m_unit = std::isnan(sizes.front()) ? tr("mean") : tr("log₂(1 + counts per million)");
    m_paired = std::ranges::max(pools.column("block").numbers) > 1;
    setHeader(tr("%1 in each replicate").arg(gene), {});
}

QPointF ReplicatesView::pxOf(std::size_t point) const
{
    const Point& own = m_points[point];
    const double scatter = 0.12 * scatterOf(own.replicate);
    return pxAt(static_cast<double>(m_categories.indexOf(own.category)) + (own.inA ? apart : -apart) + scatter,
                m_ofShares ? std::sqrt(own.value) : own.value);
}

void ReplicatesView::build(const Theme& theme)
{
    const auto [least, most] = std::ranges::minmax(m_points, {}, &Point::value);
    const double low = m_ofShares ? 0 : least.value;
    const double high = m_ofShares ? std::sqrt(most.value) : most.value;
    const double span = std::max(high - low, 0.1);
    constexpr double leastPitchPx = 26;
    setSlots(m_categories, uprightPitchPx(m_categories.size()) >= leastPitchPx,
             !m_ofShares && !shownResult()->piece("genes").table.has({"group"}));
    AxisOptions options;
    if (m_ofShares) {
        const double lengthPx = isUpright() ? height() / 14.0 : width() / 40.0;
        (isUpright() ? plot().yAxis : plot().xAxis)->setTicker(shareTicks(2.6 * span / lengthPx));
        options.toAxis = [](double percent) { return std::sqrt(std::max(0.0, percent) / 100); };
        options.fromAxis = [](double root) { return 100 * std::pow(std::max(0.0, root), 2); };
    }
    setValueAxis(low - (0.06 * span), high + (0.06 * span), m_unit, options);
    std::vector<LegendEntry> sides;
    for (const bool inA : {false, true}) {
        if (const auto first = std::ranges::find(m_points, inA, &Point::inA); first != m_points.end())
            sides.push_back({first->side, directionColour(inA)});
    }
    addKey(sides);
    std::vector<Bracket> brackets;
    for (int category = 0; category < m_categories.size(); ++category) {
        if (const double p = m_adjusted.value(m_categories[category], NAN); std::isfinite(p))
            brackets.push_back({category - apart, category + apart, p});
    }
    addBrackets(brackets, tr("Brackets: adjusted P"), theme);
    addPainting([this, theme](QPainter& painter) {
        for (int category = 0; category < m_categories.size(); ++category)
            paintCategory(painter, category, theme);
    });
}

void ReplicatesView::paintCategory(QPainter& painter, int category, const Theme& theme) const
{
    const QString& name = m_categories[category];
    const QCPRange values = (isUpright() ? plot().yAxis : plot().xAxis)->range();
    const QRectF room = QRectF(pxAt(category - 0.5, values.lower), pxAt(category + 0.5, values.upper)).normalized();
    if (name == entry()->edge.source && !document().paper())
        painter.fillRect(room, theme.selected);
    std::vector<std::size_t> own;
    QHash<QString, QPointF> firsts;
    painter.setPen(QPen(theme.faint, 0.7));
    for (std::size_t point = 0; point < m_points.size(); ++point) {
        if (m_points[point].category != name)
            continue;
        own.push_back(point);
        if (m_paired && firsts.contains(m_points[point].replicate))
            painter.drawLine(firsts.value(m_points[point].replicate), pxOf(point));
        firsts.insert(m_points[point].replicate, pxOf(point));
    }
    painter.setPen(QPen(theme.card, 0.7));
    const double radius = std::clamp(pitchPx() / 12, 2.0, 4.0);
    for (const std::size_t point : own) {
        painter.setBrush(shade(directionColour(m_points[point].inA)));
        painter.drawEllipse(pxOf(point), radius, radius);
    }
}

std::vector<TypedSetting> ReplicatesView::typedSettings() const
{
    std::vector<TypedSetting> typed = SlotChart::typedSettings();
    if (m_categories.size() > 1)
        typed.push_back(orderSetting("types", tr("the groups"), m_categories));
    return typed;
}

void ReplicatesView::clickAt(const QPointF& px, SelectMode /*mode*/)
{
    document().setEdge({m_categories.value(qRound(slotAt(px))), {}});
}

QString ReplicatesView::describeAt(const QPointF& px) const
{
    for (std::size_t point = 0; point < m_points.size(); ++point) {
        if (const Point& own = m_points[point]; QLineF(pxOf(point), px).length() < 6)
            return tr("%1, %2: %3")
                .arg(own.replicate, own.side,
                     m_ofShares ? formatShare(own.value) : QLocale().toString(own.value, 'g', 3));
    }
    return {};
}

std::optional<Table> ReplicatesView::table() const
{
    return Table{{columnOf(m_ofShares ? QString("type") : QString("name"), m_points, &Point::category),
                  columnOf("group", m_points, &Point::side), columnOf("sample", m_points, &Point::replicate),
                  columnOf(m_ofShares ? QString("share") : QString("expression"), m_points, &Point::value),
                  columnOf("p_adjusted", m_points,
                           [this](const Point& point) { return m_adjusted.value(point.category, NAN); })}};
}

} // namespace tissuary
