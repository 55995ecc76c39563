#include "widgets/charts/TrendView.h"

#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/numerics/Statistics.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <QPainter>
#include <QPen>
#include <ranges>
#include <span>

namespace tissuary {
namespace {

constexpr int stepCount = 60;
constexpr double widthSteps = 3;
constexpr std::size_t mostGenes = 8;
constexpr int mostTypes = 30;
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

void addBand(std::vector<float>& reached, const std::vector<double>& means, const std::vector<double>& errors)
{
    for (std::size_t step = 0; step < means.size(); ++step)
        reached.insert(reached.end(), {static_cast<float>(means[step] - (2 * errors[step])),
                                       static_cast<float>(means[step] + (2 * errors[step]))});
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
    for (const Variable& variable : variablesOf(*entry())) {
        if (variable.colouring.source != Colouring::Source::Pies)
            options.push_back({keyOf(variable.colouring, *entry()), variable.title});
    }
    if (const std::optional<Colouring> gene = colouringOf(setting("of"), *entry());
        gene && gene->source == Colouring::Source::Gene)
        options.push_back({setting("of"), titleOf(*gene, *entry()).value_or(QString())});

    Control of = choice("of", tr("Of"), options);
    of.offersGenes = true;
    const Column* patients = designColumn(*entry()->dataset, DesignRole::Patient);
    m_patients = patients != nullptr ? groupsOf(*patients) : Column();
    if (m_patients.categories.size() < 2 || m_patients.categories.size() > 200 || facet())
        m_patients = {};
    m_of = of.shown.value;
    setControls({of, m_along.control});
    setHeader(m_patients.size() > 0 ? tr("%1 in each patient").arg(of.shown.label) : tr("Trends"),
              m_patients.size() > 0 ? tr("mean of the patients ± 2 standard errors") : tr("mean ± 2 standard errors"));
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
        // Of categories, the share of each.
        for (int code = 0; code < std::min<std::ptrdiff_t>(std::ssize(colours.legend.entries), mostTypes); ++code) {
            m_unit = tr("share");
            m_lines.push_back(colours.legend.entries[code]);
            sources.emplace_back([codes = SharedVector(colours.codes), code] {
                std::vector<float> values(codes.size());
                std::ranges::transform(codes, values.begin(),
                                       [code](int own) { return own < 0 ? NAN : static_cast<float>(own == code); });
                return values;
            });
        }
        if (!colours.codes.empty())
            return;
        m_unit = colours.legend.unit;
        m_lines.push_back({colours.legend.title, colour});
        sources.emplace_back([values = std::move(colours.values)] { return values; });
    };
    if (of == "states") {
        for (int part = 0; part < data.names(Named::CellState).size(); ++part)
            add({Colouring::Source::CellState, part}, data.colourOf(Named::CellState, part));
    } else if (of == "colouring") {
        add(data.colours.values.empty() ? Colouring{Colouring::Source::Totals} : data.colouring, plainColour);
    } else if (const std::optional<Colouring> variable = colouringOf(of, data)) {
        add(*variable, plainColour);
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
    const auto patientOf = [this](int i) { return m_patients.size() > 0 ? m_patients.codes[i] : 0; };
    const std::vector<float>& along = m_along.colours.values;
    std::vector<int> steps(along.size(), -1);
    for (int i = 0; i < std::ssize(along); ++i) {
        if (const int panel = facet() ? facet()->by->codes[i] : patientOf(i);
            panel >= 0 && std::isfinite(along[i]) && entry()->isKept(i))
            steps[i] = (panel * stepCount) + binOf(along[i], m_range, stepCount);
    }
    const auto patients = static_cast<int>(m_patients.categories.size());
    const int panels = facet() ? static_cast<int>(facet()->by->legend.entries.size()) : std::max(patients, 1);
    m_trends.request([sources, steps, panels, patients, own = facet() ? facet()->code : 0] {
        Trends trends;
        std::vector<float> reached;
        for (const Source& source : sources) {
            std::vector<Trend> each = trendsOf(source(), steps, panels);
            trends.lines.push_back(patients > 0 ? meanOf(each) : each[own]);
            if (patients > 0) {
                trends.ofPatients = sources.size() == 1 ? each : std::vector<Trend>();
                each = {trends.lines.back()};
            }
            for (const Trend& trend : each)
                addBand(reached, trend.mean, trend.error);
        }
        for (const Trend& trend : trends.ofPatients)
            reached.insert(reached.end(), trend.mean.begin(), trend.mean.end());
        trends.range = rangeOf(reached);
        return trends;
    });
}

std::vector<TrendView::Trend> TrendView::trendsOf(const std::vector<float>& values, const std::vector<int>& steps,
                                                  int panels)
{
    std::vector<Sums> sums(static_cast<std::size_t>(panels) * stepCount);
    for (std::size_t i = 0; i < std::min(steps.size(), values.size()); ++i) {
        if (steps[i] >= 0 && std::isfinite(values[i]))
            sums[steps[i]] = {sums[steps[i]].count + 1, sums[steps[i]].values + values[i],
                              sums[steps[i]].squares + (values[i] * values[i])};
    }
    std::vector<Trend> trends(panels);
    for (int at = 0; at < panels * stepCount; ++at) {
        const auto [mean, error] =
            smoothedAt(std::span(sums).subspan(at - (at % stepCount), stepCount), at % stepCount);
        trends[at / stepCount].mean.push_back(mean);
        trends[at / stepCount].error.push_back(error);
    }
    return trends;
}

TrendView::Trend TrendView::meanOf(const std::vector<Trend>& patients)
{
    Trend all;
    const auto present = std::ranges::count_if(patients, [](const Trend& own) {
        return std::ranges::any_of(own.mean, [](double mean) { return !std::isnan(mean); });
    });
    for (int step = 0; step < stepCount; ++step) {
        Sums sums;
        for (const Trend& patient : patients) {
            if (const double mean = patient.mean[step]; !std::isnan(mean))
                sums = {sums.count + 1, sums.values + mean, sums.squares + (mean * mean)};
        }
        // Where most drop out, the mean would follow who is left.
        const double mean = 2 * sums.count > static_cast<double>(present) ? sums.values / sums.count : NAN;
        all.mean.push_back(mean);
        all.error.push_back(
            sums.count < 2 ? 0
                           : std::sqrt(std::max(0.0, (sums.squares / sums.count) - (mean * mean)) / (sums.count - 1)));
    }
    // From where most are present, the mean changes as theirs do who go on. It then does not jump where one drops out.
    const auto changeFrom = [&patients](int from, int to) {
        Sums sums;
        for (const Trend& patient : patients) {
            if (const double change = patient.mean[to] - patient.mean[from]; !std::isnan(change))
                sums = {sums.count + 1, sums.values + change};
        }
        return sums;
    };
    const int fullest =
        std::ranges::max(indices(stepCount), {}, [&](int step) { return changeFrom(step, step).count; });
    for (const int way : {-1, 1}) {
        for (int step = fullest + way; step >= 0 && step < stepCount && !std::isnan(all.mean[step]); step += way) {
            if (const Sums change = changeFrom(step - way, step); change.count > 0)
                all.mean[step] = all.mean[step - way] + (change.values / change.count);
        }
    }
    return all;
}

void TrendView::markZones(const Theme& theme)
{
    const ResultPtr result = entry()->result(&ResultLayout::zones);
    if (!result || !m_along.colouring.name.startsWith(result->run.command + u'/' + result->layout.values) ||
        result->find("band") == nullptr)
        return;
    const QStringList& names = result->piece("band").table.columns.front().categories;
    const auto stripe = [&theme](std::size_t band) {
        return mixed(0xff808080, theme.card.rgb(), band == 1 ? 0.8 : 0.9);
    };
    for (const int band : {1, 2})
        key().addColour({names.value(band), stripe(band)});
    addPainting([this, theme, widthUm = result->run.parameters["width"].toDouble(), names, stripe](QPainter& painter) {
        const std::array limits{m_range.first, -widthUm, 0.0, widthUm, m_range.second};
        painter.setFont(interfaceFont(11));
        for (std::size_t band = 0; band + 1 < limits.size(); ++band) {
            const QRectF rect =
                QRectF(QPointF(toPx(limits[band], 0).x(), areaPx().top()),
                       QPointF(toPx(std::max(limits[band], limits[band + 1]), 0).x(), areaPx().bottom())) &
                areaPx();
            if (band == 1 || band == 2)
                painter.fillRect(rect, QColor(stripe(band)));
            painter.setPen(theme.muted);
            if (const QString name = names.value(static_cast<int>(band));
                painter.boundingRect(rect, Qt::TextWordWrap, name).width() <= rect.width())
                painter.drawText(rect, Qt::AlignHCenter | Qt::TextWordWrap, name);
        }
    });
}

double TrendView::xOf(int step) const
{
    return std::lerp(m_range.first, m_range.second, (step + 0.5) / stepCount);
}

void TrendView::build(const Theme& theme)
{
    setAxis(Qt::Horizontal, m_range.first, m_range.second, m_along.colours.legend.title);
    const Trends* trends = m_trends.value();
    std::vector<LegendEntry> key = m_lines;
    for (int patient = 0; trends != nullptr && patient < std::ssize(trends->ofPatients); ++patient) {
        key.front() = {tr("Mean ± 2 standard errors"), theme.text.rgb()};
        key.push_back({m_patients.categories[patient], document().labelColours().of(m_patients, patient)});
    }
    addKey(key);
    if (trends == nullptr)
        return;
    if (!trends->ofPatients.empty())
        this->key().addNote(tr("thin lines: patients"));
    const bool zoned = entry()->result(&ResultLayout::zones) != nullptr;
    const double low = m_unit == tr("share") ? std::max(0.0, trends->range.first) : trends->range.first;
    // The names of zones stand above the curves.
    setAxis(Qt::Vertical, low, trends->range.second + (zoned ? 0.12 * (trends->range.second - low) : 0),
            m_lines.size() == 1 && !m_unit.isEmpty() ? tr("%1 (%2)").arg(m_lines.front().name, m_unit) : m_unit);
    markZones(theme);
    std::vector<double> x(stepCount);
    std::ranges::generate(x, [this, step = 0]() mutable { return xOf(step++); });
    for (std::size_t patient = 0; patient < trends->ofPatients.size(); ++patient)
        addLine(x, trends->ofPatients[patient].mean, QPen(QColor(key[patient + 1].colour), 1.2));
    for (std::size_t line = 0; line < trends->lines.size(); ++line) {
        const Trend& trend = trends->lines[line];
        std::vector<double> lower;
        std::vector<double> upper;
        for (int step = 0; step < stepCount; ++step) {

            lower.push_back(trend.mean[step] - (2 * trend.error[step]));
            upper.push_back(trend.mean[step] + (2 * trend.error[step]));
        }
        addLine(x, trend.mean, QPen(QColor(key[line].colour), 2), lower, upper);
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
    for (int patient = 0; m_trends.value() != nullptr && patient < std::ssize(m_trends.value()->ofPatients); ++patient)
        table.columns.push_back(
            Column::ofNumbers(m_patients.categories[patient], m_trends.value()->ofPatients[patient].mean));
    return table;
}

} // namespace tissuary
