#include "widgets/methods/diisco/TimeChart.h"

#include "widgets/theme/Palettes.h"
#include "widgets/view/Ranges.h"
#include <array>
#include <qcustomplot.h>
#include <ranges>

namespace tissuary {

TimeChart::TimeChart(Document& document) : ChartView(document), m_cursor(new QWidget(&plot()))
{
    m_cursor->setAutoFillBackground(true);
    m_cursor->setBackgroundRole(QPalette::WindowText);
    m_cursor->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void TimeChart::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Data | Change::Results)) {
        m_course = timeCourseOf(document());
        setShownResult(m_course ? m_course->result : nullptr);
        setAdvice(m_course ? QString() : timeCourseAdvice());
    }
    if (!m_course) {
        setHeader(tr("Time course"), {});
        setControls({});
    } else if (changes.testAnyFlags(Change::Results | Change::Edge)) {
        std::vector<Control::Option> options;
        for (const TimeCourse::Condition& condition : m_course->conditions)
            options.push_back({"only:" + condition.name, condition.name});
        if (options.size() > 1)
            options.push_back({"all", tr("all conditions")});
        // Many curves of several conditions would be a tangle.
        const Control conditions =
            choice("condition", {}, options, entry()->edge.source.isEmpty() ? QString() : QString("all"));
        m_conditions.clear();
        for (const TimeCourse::Condition& condition : m_course->conditions) {
            if (conditions.shown.value == "all" || conditions.shown.value == "only:" + condition.name)
                m_conditions.push_back(&condition);
        }
        m_lines = chooseLines(conditions);
        redraw();
    }
    placeCursor();
}

void TimeChart::relayout()
{
    ChartView::relayout();
    placeCursor();
}

void TimeChart::placeCursor()
{
    if (m_course)
        m_cursor->setGeometry(qRound(toPx(m_course->timeOf(*entry()), 0).x()), qRound(areaPx().top()), 1,
                              qRound(areaPx().height()));
}

void TimeChart::pull(const QPointF& /*fromPx*/, const QPointF& toPx, bool /*released*/)
{
    document().setCursor(std::clamp(toData(toPx).x(), m_course->first, m_course->last));
}

Qt::PenStyle TimeChart::styleOf(const TimeCourse::Condition* condition) const
{
    static constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return styles[(std::ranges::find(m_conditions, condition) - m_conditions.begin()) % styles.size()];
}

void TimeChart::addLines(const QString& unit, std::vector<float> reached, std::vector<LegendEntry> key,
                         const Theme& theme)
{
    std::vector<LegendEntry> names;
    for (const Line& line : m_lines) {
        const Band& band = *line.band;
        reached.insert(reached.end(), band.mean.begin(), band.mean.end());
        if (!line.prominent) {
            addLine(line.condition->grid, band.mean, QPen(theme.border, 1));
            continue;
        }
        addLine(line.condition->grid, band.mean, QPen(QColor(line.entry.colour), 2, styleOf(line.condition)),
                band.lower, band.upper);
        reached.insert(reached.end(), band.lower.begin(), band.lower.end());
        reached.insert(reached.end(), band.upper.begin(), band.upper.end());
        if (std::ranges::find(names, line.entry.name, &LegendEntry::name) == names.end())
            names.push_back(line.entry);
    }
    reached.push_back(0);
    const auto [low, high] = rangeOf(reached);
    const double margin = 0.02 * (m_course->last - m_course->first);
    setAxis(Qt::Horizontal, m_course->first - margin, m_course->last + margin,
            m_conditions.size() > 1 ? tr("%1 (solid: %2)").arg(m_course->timeTitle, m_conditions.front()->name)
                                    : m_course->timeTitle);
    setAxis(Qt::Vertical, low, high + (0.04 * (high - low)), unit);
    key.insert(key.begin(), names.begin(), names.end());
    addKey(key);
}

std::optional<Table> TimeChart::table() const
{
    Table table{{Column::ofTexts("of", {}), Column::ofTexts("condition", {})}};
    Band().appendTo(table);
    for (const Line& line : m_lines)
        line.band->appendTo(table, {line.entry.name, line.condition->name});
    return table;
}

std::vector<TimeChart::Line> CourseView::chooseLines(const Control& conditions)
{
    constexpr std::ptrdiff_t mostTypes = 6;
    std::vector<Control::Option> options{{"follow", tr("chosen or largest")}};
    for (const LegendEntry& type : course().types)
        options.push_back({"type:" + type.name, type.name});
    const Control of = choice("of", {}, options);
    setControls({conditions, of});
    setHeader(tr("Curves"), tr("with 95% bands"));
    const ChosenEdge chosen = of.shown.value == "follow" ? entry()->edge : ChosenEdge{of.shown.label, {}};
    std::vector<Line> lines;
    for (const TimeCourse::Condition* condition : shownConditions()) {
        const auto peakOf = [](const Band& band) { return std::ranges::max(band.mean); };
        for (std::size_t type = 0; type < course().types.size(); ++type) {
            const LegendEntry& entry = course().types[type];
            const Band& band = condition->curves[type];
            const bool large = std::ranges::count_if(condition->curves, [&](const Band& other) {
                                   return peakOf(other) > peakOf(band);
                               }) < mostTypes;
            if (course().typeNamed(chosen.source) < 0 || entry.name == chosen.source || entry.name == chosen.target)
                lines.push_back({entry, condition, &band, large || course().typeNamed(chosen.source) >= 0});
        }
    }
    std::ranges::stable_sort(lines, {}, &Line::prominent);
    return lines;
}

void CourseView::build(const Theme& theme)
{
    std::vector<float> reached;
    for (const Line& line : lines()) {
        for (const TimeCourse::Sample& sample : line.condition->samples)
            reached.push_back(line.prominent ? static_cast<float>(sample.values[course().typeNamed(line.entry.name)])
                                             : NAN);
    }
    std::vector<LegendEntry> key;
    addSecondAxis(theme, key);
    addLines(course().ofSignals ? tr("value") : tr("share of cells"), reached, key, theme);
    addPainting([this](QPainter& painter) { paintSamples(painter); });
}

void CourseView::addSecondAxis(const Theme& theme, std::vector<LegendEntry>& key)
{
    QCPAxis* axis = plot().yAxis2;
    std::vector<float> reached{0};
    for (const TimeCourse::Condition* condition : shownConditions()) {
        const std::vector<double>& means = condition->second.mean;
        if (means.empty())
            continue;
        QCPGraph* graph = plot().addGraph(plot().xAxis, axis);
        graph->setData({condition->grid.begin(), condition->grid.end()}, {means.begin(), means.end()}, true);
        graph->setPen(QPen(theme.muted, 1.5, styleOf(condition)));
        QCPGraph* lower = plot().addGraph(plot().xAxis, axis);
        QCPGraph* upper = plot().addGraph(plot().xAxis, axis);
        for (const auto& [edge, values] :
             {std::pair(lower, &condition->second.lower), {upper, &condition->second.upper}}) {
            edge->setData({condition->grid.begin(), condition->grid.end()}, {values->begin(), values->end()}, true);
            edge->setPen(Qt::NoPen);
            reached.insert(reached.end(), values->begin(), values->end());
        }
        upper->setBrush(QColor(128, 128, 128, 30));
        upper->setChannelFillGraph(lower);
    }
    axis->setVisible(reached.size() > 1);
    if (!axis->visible())
        return;
    const auto [low, high] = rangeOf(reached);
    axis->setRange(low, high + (0.04 * (high - low)));
    axis->ticker()->setTickCount(3);
    key.push_back({tr("%1 (right)").arg(course().result->piece("second_axis").title), theme.muted.rgb()});
}

void CourseView::paintSamples(QPainter& painter) const
{
    double most = 1;
    for (const TimeCourse::Condition& condition : course().conditions) {
        for (const TimeCourse::Sample& sample : condition.samples)
            most = std::fmax(most, sample.cells);
    }
    for (const Line& line : lines() | std::views::filter(&Line::prominent)) {
        QColor colour = shade(line.entry.colour);
        painter.setPen(QPen(colour, 1));
        colour.setAlpha(styleOf(line.condition) == Qt::SolidLine ? colour.alpha() * 3 / 5 : 0);
        painter.setBrush(colour);
        for (const TimeCourse::Sample& sample : line.condition->samples) {
            const double radius = std::isnan(sample.cells) ? 2.2 : std::max(1.0, 3.8 * std::sqrt(sample.cells / most));
            painter.drawEllipse(toPx(sample.time, sample.values[course().typeNamed(line.entry.name)]), radius, radius);
        }
    }
}

std::vector<TimeChart::Line> StrengthView::chooseLines(const Control& conditions)
{
    constexpr int mostNamed = 3;
    constexpr int mostGrey = 40;
    setControls({conditions});
    const ChosenEdge& chosen = entry()->edge;
    std::vector<Line> lines;
    QStringList named;
    QStringList verdicts;
    for (const TimeCourse::Condition* condition : shownConditions()) {
        int rank = 0;
        for (const TimeCourse::Edge& edge : std::views::reverse(condition->edges)) {
            if ((!chosen.source.isEmpty() && !course().isChosen(edge, chosen)) || ++rank > mostGrey)
                continue;
            const QString name = tr("%1 → %2").arg(course().types[edge.source].name, course().types[edge.target].name);
            if (named.size() < mostNamed && !named.contains(name))
                named << name;
            lines.push_back({{name, partColour(std::max(0, static_cast<int>(named.indexOf(name))))},
                             condition,
                             &edge.band,
                             named.contains(name)});
            if (!chosen.target.isEmpty() && edge.supported)
                verdicts << condition->name;
        }
    }
    QString verdict = verdicts.isEmpty() ? tr("not supported") : tr("supported");
    verdict = verdicts.join(QString()).isEmpty() ? verdict : tr("supported in %1").arg(verdicts.join(", "));
    setHeader(tr("Strength"), chosen.target.isEmpty() ? tr("with 95% bands") : verdict);
    std::ranges::stable_sort(lines, {}, &Line::prominent);
    return lines;
}

void StrengthView::build(const Theme& theme)
{
    addLine({course().first, course().last}, {0, 0}, QPen(theme.faint, 1));
    addLines(tr("strength of association"), {}, {}, theme);
}

} // namespace tissuary
