#include "widgets/charts/TrendView.h"

#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPen>
#include <ranges>
#include <span>

namespace tissuary {
namespace {

constexpr int stepCount = 60;
constexpr double widthSteps = 3;
constexpr std::size_t mostGenes = 8;
constexpr double fewestObservations = 5;

struct Sums {
    double count = 0;
    double values = 0;
    double squares = 0;
};

/// The Gaussian-weighted mean around a step, and its standard error if observations were independent.
std::pair<double, double> smoothedAt(std::span<const Sums> steps, int step)
{
    Sums near;
    double squaredWeights = 0;
    for (int other = 0; other < stepCount; ++other) {
        const double weight = std::exp(-0.5 * std::pow((other - step) / widthSteps, 2));
        near = {near.count + (weight * steps[other].count), near.values + (weight * steps[other].values),
                near.squares + (weight * steps[other].squares)};
        squaredWeights += weight * weight * steps[other].count;
    }
    if (near.count < fewestObservations)
        return {std::nan(""), std::nan("")};
    const double mean = near.values / near.count;
    return {mean, std::sqrt(std::max(0.0, (near.squares / near.count) - (mean * mean)) * squaredWeights) / near.count};
}

/// The genes that a result found to change most along its own axis.
std::vector<int> leadingGenes(const DataEntry& entry)
{
    std::vector<int> features;
    const ResultPtr result = entry.result(&ResultLayout::values);
    const Piece* table = result ? result->find("genes") : nullptr;
    const Column* genes = table != nullptr ? table->table.find("gene") : nullptr;
    for (int row = 0; genes != nullptr && row < genes->size() && features.size() < mostGenes; ++row) {
        if (const std::optional<int> feature = entry.dataset->features.find(genes->text(row)))
            features.push_back(*feature);
    }
    return features;
}

} // namespace

TrendView::TrendView(Document& document) : ChartView(document), m_trends(*this, [this] { redraw(); }) {}

void TrendView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables) && !(m_of == "colouring" && changes.testFlag(Change::Colours)))
        return;
    const bool ready = entry() != nullptr && entry()->dataset->observationCount() > 0;
    setAdvice(ready ? QString() : tr("Open data to follow genes along an axis."));
    m_trends.clear();
    if (!ready)
        return;
    m_along =
        chooseNumbers("along", tr("Along"), entry()->fittedValues().value_or(Colouring{Colouring::Source::Totals}));
    m_range = rangeOf(m_along.colours.values);
    std::vector<Control::Option> options;
    if (!leadingGenes(*entry()).empty())
        options.push_back({"leading", tr("Genes that change most")});
    if (entry()->geneList() != nullptr)
        options.push_back({"list", entry()->geneList()->name});
    if (entry()->piece(&ResultLayout::shares) != nullptr)
        options.push_back({"states", tr("Cell states")});
    options.push_back({"colouring", tr("Whatever colours the views")});
    const Control of = choice("of", tr("Of"), options);
    m_of = of.shown.value;
    setControls({of, m_along.control});
    setHeader(tr("Trends"), tr("mean ± 2 standard errors"));
    request(chooseLines(m_of));
    redraw();
}

std::vector<TrendView::Source> TrendView::chooseLines(const QString& of)
{
    const DataEntry& data = *entry();
    std::vector<Source> sources;
    m_lines.clear();
    const auto add = [&](const Colouring& colouring, QRgb colour) {
        Colours colours = document().resolve(colouring);
        m_unit = colours.legend.unit;
        m_lines.push_back({colours.legend.title, colour});
        sources.emplace_back([values = std::move(colours.values)] { return values; });
    };
    if (of == "states") {
        for (int part = 0; part < data.names(Named::CellState).size(); ++part)
            add({Colouring::Source::CellState, part}, data.colourOf(Named::CellState, part));
    } else if (of == "colouring") {
        add(data.colours.values.empty() ? Colouring{Colouring::Source::Totals} : data.colouring, plainColour);
    } else {
        m_unit = expressionUnit(data);
        const std::vector<int> features = of == "list" ? data.geneList()->features : leadingGenes(data);
        for (const int feature : features | std::views::take(mostGenes)) {
            m_lines.push_back(
                {data.dataset->features.symbols()[feature], groupColour(static_cast<int>(m_lines.size()))});
            sources.emplace_back([dataset = data.dataset, feature] { return expressionOf(*dataset, feature); });
        }
    }
    return sources;
}

void TrendView::request(const std::vector<Source>& sources)
{
    // Each observation's step, counted on through the panels.
    const std::vector<float>& along = m_along.colours.values;
    std::vector<int> steps(along.size(), -1);
    for (int i = 0; i < std::ssize(along); ++i) {
        if (const int panel = facet() ? facet()->by->codes[i] : 0;
            panel >= 0 && std::isfinite(along[i]) && entry()->isKept(i))
            steps[i] = (panel * stepCount) + binOf(along[i], m_range, stepCount);
    }
    const int panels = facet() ? static_cast<int>(facet()->by->legend.entries.size()) : 1;
    m_trends.request([sources, steps, panels, own = facet() ? facet()->code : 0] {
        Trends trends;
        std::vector<float> reached;
        for (const Source& source : sources) {
            const std::vector<float> values = source();
            std::vector<Sums> sums(static_cast<std::size_t>(panels) * stepCount);
            for (std::size_t i = 0; i < std::min(steps.size(), values.size()); ++i) {
                if (steps[i] >= 0 && std::isfinite(values[i]))
                    sums[steps[i]] = {sums[steps[i]].count + 1, sums[steps[i]].values + values[i],
                                      sums[steps[i]].squares + (values[i] * values[i])};
            }
            Trend& line = trends.lines.emplace_back();
            for (int at = 0; at < panels * stepCount; ++at) {
                const auto [mean, error] =
                    smoothedAt(std::span(sums).subspan(at - (at % stepCount), stepCount), at % stepCount);
                reached.insert(reached.end(),
                               {static_cast<float>(mean - (2 * error)), static_cast<float>(mean + (2 * error))});
                if (at / stepCount == own) {
                    line.mean.push_back(mean);
                    line.error.push_back(error);
                }
            }
        }
        trends.range = rangeOf(reached);
        return trends;
    });
}

double TrendView::xOf(int step) const
{
    return std::lerp(m_range.first, m_range.second, (step + 0.5) / stepCount);
}

void TrendView::build(const Theme& theme)
{
    setAxis(Qt::Horizontal, m_range.first, m_range.second, m_along.colours.legend.title);
    addKey(m_lines, theme);
    const Trends* trends = m_trends.value();
    if (trends == nullptr)
        return;
    setAxis(Qt::Vertical, trends->range.first, trends->range.second, m_unit);
    for (std::size_t line = 0; line < trends->lines.size(); ++line) {
        const Trend& trend = trends->lines[line];
        std::vector<double> x;
        std::vector<double> lower;
        std::vector<double> upper;
        for (int step = 0; step < stepCount; ++step) {
            x.push_back(xOf(step));
            lower.push_back(trend.mean[step] - (2 * trend.error[step]));
            upper.push_back(trend.mean[step] + (2 * trend.error[step]));
        }
        addLine(x, trend.mean, QPen(QColor(m_lines[line].colour), 2), lower, upper);
    }
}

void TrendView::selectIn(const QRectF& range, SelectMode mode)
{
    const std::vector<float>& along = m_along.colours.values;
    const auto within = [&](int i) { return !along.empty() && along[i] >= range.left() && along[i] <= range.right(); };
    document().select(shownWhere(within, tr("Range of %1").arg(m_along.colours.legend.title)), mode);
}

void TrendView::clickAt(const QPointF& /*px*/, SelectMode mode)
{
    document().select({}, mode);
}

std::optional<Table> TrendView::table() const
{
    Table table{{Column::ofNumbers(m_along.colours.legend.title, {})}};
    for (int step = 0; step < stepCount; ++step)
        table.columns[0].numbers.push_back(xOf(step));
    for (std::size_t line = 0; m_trends.value() != nullptr && line < m_lines.size(); ++line) {
        table.columns.push_back(Column::ofNumbers(m_lines[line].name, m_trends.value()->lines[line].mean));
        table.columns.push_back(
            Column::ofNumbers(m_lines[line].name + " standard error", m_trends.value()->lines[line].error));
    }
    return table;
}

} // namespace tissuary
