#include "widgets/methods/decipher/PathCurvesView.h"

#include "core/methods/common/Curves.h"
#include "core/numerics/Smoother.h"
#include "widgets/document/Variables.h"
#include "widgets/view/Ranges.h"
#include <QPen>
#include <array>
#include <numeric>

namespace tissuary {
namespace {

constexpr std::size_t mostGroups = 6;

/// What is followed. A cell with a size of NaN is left out.
struct Subject {
    std::vector<float> values;
    std::vector<int> columns; ///< The curve that each cell's value goes to, or -1.
    Eigen::VectorXf sizes;
    std::vector<LegendEntry> groups; ///< Empty if there is one curve for each path.
};

Subject subjectOf(const Colouring& colouring, const Colours& colours, const Dataset& dataset,
                  const std::vector<ShownPath>& paths)
{
    const int count = dataset.observationCount();
    Subject subject{colours.values, std::vector<int>(count), Eigen::VectorXf::Ones(count), {}};
    if (colours.codes.empty()) {
        for (int cell = 0; cell < count; ++cell) {
            // Counts add up, while their logarithms would mostly tell of depth.
            if (colouring.source == Colouring::Source::Gene) {
                subject.sizes[cell] = static_cast<float>(dataset.matrix->totals()[cell] / 1e4);
                subject.values[cell] = std::expm1(subject.values[cell]) * subject.sizes[cell];
            }
            subject.sizes[cell] = std::isfinite(subject.values[cell]) ? subject.sizes[cell] : NAN;
        }
        return subject;
    }
    const std::vector<LegendEntry>& entries = colours.legend.entries;
    std::vector<int> onPaths(entries.size());
    for (const ShownPath& path : paths) {
        for (int cell = 0; cell < std::ssize(path.times->numbers); ++cell) {
            if (colours.codes[cell] >= 0 && !std::isnan(path.times->numbers[cell]))
                ++onPaths[colours.codes[cell]];
        }
    }
    std::vector<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&onPaths](int code) { return onPaths[code]; });
    std::erase_if(order, [&](int code) { return onPaths[code] == 0 && code != 0; });
    order.resize(std::min(order.size(), mostGroups));
    std::ranges::sort(order);
    // One of two groups tells all.
    if (entries.size() == 2)
        order = {1};
    std::vector<int> columns(entries.size(), -1);
    for (const int code : order) {
        columns[code] = static_cast<int>(subject.groups.size());
        subject.groups.push_back(entries[code]);
    }
    subject.values.assign(count, 1);
    for (int cell = 0; cell < count; ++cell) {
        subject.columns[cell] = colours.codes[cell] < 0 ? -1 : columns[colours.codes[cell]];
        subject.sizes[cell] = colours.codes[cell] < 0 ? NAN : 1;
    }
    return subject;
}

std::vector<PathCurvesView::Curve> curvesOf(const Subject& subject,
                                            const std::vector<std::pair<LegendEntry, Eigen::VectorXf>>& paths)
{
    SparseRows::Pattern pattern{
        .columnCount = std::max(1, static_cast<int>(subject.groups.size())), .offsets = {0}, .columns = {}};
    std::vector<float> entries;
    for (std::size_t cell = 0; cell < subject.values.size(); ++cell) {
        if (subject.columns[cell] >= 0) {
            pattern.columns.push_back(subject.columns[cell]);
            entries.push_back(subject.values[cell]);
        }
        pattern.offsets.push_back(std::ssize(entries));
    }
    const double floor = std::ranges::any_of(entries, [](float value) { return value < 0; }) ? -HUGE_VAL : 0;
    const SparseRows values(std::move(pattern), std::move(entries));
    std::vector<PathCurvesView::Curve> curves;
    for (int path = 0; path < std::ssize(paths); ++path) {
        const auto& [name, times] = paths[path];
        Smoother::Curves smooth =
            Smoother(subject.sizes.array().isNaN().select(NAN, times), subject.sizes).curves(values);
        // The smoother reaches past the last cell.
        const int beyond =
            Smoother::stepCount - 1 - Smoother::stepOf(times.array().isNaN().select(0, times).maxCoeff());
        smooth.mean.bottomRows(beyond).setConstant(NAN);
        smooth.error.bottomRows(beyond).setConstant(NAN);
        for (int column = 0; column < values.columnCount(); ++column)
            curves.push_back(
                {bandOf(smooth, column, floor), path, subject.groups.size() > 1 ? subject.groups[column] : name});
    }
    return curves;
}

} // namespace

PathCurvesView::PathCurvesView(Document& document) : PathChart(document), m_curves(*this, [this] { redraw(); }) {}

Colouring PathCurvesView::chooseSubject()
{
    const DataEntry& data = *entry();
    Control control{"of", tr("Of"), {"follow", tr("whatever colours the views")}, {}, true};
    control.options.push_back(control.shown);
    for (const Variable& variable : variablesOf(data))
        control.options.push_back({keyOf(variable.colouring, data), variable.title});
    std::optional<Colouring> subject = colouringOf(setting("of"), data);
    if (subject)
        control.shown = {setting("of"), titleOf(*subject, data).value_or(QString())};
    setControls({control});
    // These are the same all along a path, or are its time, so the best gene of the result's table stands in.
    const Result& result = *data.result(&ResultLayout::paths);
    const bool idle =
        data.colouring.source == Colouring::Source::None || data.colouring == groupingOf(result, data) ||
        (data.colouring.source == Colouring::Source::Groups && data.result(&ResultLayout::groups).get() == &result);
    if (const Piece* table = result.find(result.layout.table);
        !subject && idle && table != nullptr && table->table.has({"gene"}) && table->table.rowCount() > 0) {
        const Column* ranks = table->table.find("correlation");
        const auto row = ranks != nullptr ? std::ranges::max_element(ranks->numbers) - ranks->numbers.begin() : 0;
        subject = colouringOf("gene:" + table->table.column("gene").text(static_cast<int>(row)), data);
    }
    return subject.value_or(data.colouring);
}

void PathCurvesView::refresh(Changes changes)
{
    if (!changes.testFlag(Change::Colours))
        return;
    setHeader(tr("Along the paths"), {});
    m_curves.clear();
    if (!findPaths())
        return;
    const Colouring colouring = chooseSubject();
    const Colours colours = colouring == entry()->colouring ? entry()->colours : document().resolve(colouring);
    if (colours.codes.empty() && colours.values.empty()) {
        setAdvice(tr("Colour the views by a gene or a label to follow it here."));
        return;
    }
    Subject subject = subjectOf(colouring, colours, *entry()->dataset, paths());
    m_ofShares = subject.groups.size() > 1;
    m_unit = colouring.source == Colouring::Source::Gene ? tr("counts per 10,000") : colours.legend.unit;
    if (!subject.groups.empty())
        m_unit = m_ofShares ? tr("share of cells") : tr("share that is %1").arg(subject.groups.front().name);
    setHeader(colours.legend.title, tr("mean with its 95% band"));
    std::vector<std::pair<LegendEntry, Eigen::VectorXf>> times;
    for (const ShownPath& path : paths()) {
        times.emplace_back(LegendEntry{path.name, path.colour}, Eigen::VectorXf::Constant(subject.sizes.size(), NAN));
        for (int cell = 0; cell < std::ssize(path.times->numbers); ++cell)
            times.back().second[cell] = shows(cell) ? static_cast<float>(path.times->numbers[cell]) : NAN;
    }
    m_curves.request([subject = std::move(subject), times] { return curvesOf(subject, times); });
    redraw();
}

void PathCurvesView::build(const Theme& /*theme*/)
{
    static constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    setAxis(Qt::Horizontal, 0, 1,
            m_ofShares && paths().size() > 1 ? tr("Pseudotime (solid: %1)").arg(paths().front().name)
                                             : tr("Pseudotime"));
    if (m_curves.value() == nullptr)
        return;
    std::vector<float> reached;
    std::vector<LegendEntry> key;
    for (const Curve& curve : *m_curves.value()) {
        reached.insert(reached.end(), curve.lower.begin(), curve.lower.end());
        reached.insert(reached.end(), curve.upper.begin(), curve.upper.end());
        addLine(curve.times, curve.mean,
                QPen(QColor(curve.entry.colour), 2, styles[m_ofShares ? curve.path % styles.size() : 0]), curve.lower,
                curve.upper);
        if (!m_ofShares || curve.path == 0)
            key.push_back(curve.entry);
    }
    const auto [low, high] = rangeOf(reached);
    setAxis(Qt::Vertical, std::min(0.0, low), 1.04 * high, m_unit);
    addKey(key);
}

std::vector<ShownPath> PathCurvesView::pathsAt(const QPointF& px) const
{
    const int step = Smoother::stepOf(static_cast<float>(toData(px).x()));
    std::vector<ShownPath> found = paths();
    double nearestPx = 10;
    for (std::size_t at = 0; m_curves.value() != nullptr && !px.isNull() && at < m_curves.value()->size(); ++at) {
        const Curve& curve = (*m_curves.value())[at];
        if (const double distance = std::abs(toPx(0, curve.mean[step]).y() - px.y()); distance < nearestPx) {
            nearestPx = distance;
            found = {paths()[curve.path]};
        }
    }
    return found;
}

void PathCurvesView::clickAt(const QPointF& /*px*/, SelectMode mode)
{
    document().select({}, mode);
}

std::optional<Table> PathCurvesView::table() const
{
    Table table{{Column::ofTexts("path", {}), Column::ofTexts("of", {})}};
    for (const Curve& curve : m_curves.value() != nullptr ? *m_curves.value() : std::vector<Curve>())
        curve.appendTo(table, {paths()[curve.path].name, m_ofShares ? curve.entry.name : title()});
    return table;
}

} // namespace tissuary
