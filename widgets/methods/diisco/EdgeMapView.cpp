#include "widgets/methods/diisco/EdgeMapView.h"

#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <QSlider>

namespace tissuary {
namespace {

constexpr int sliderSteps = 100;

/// NaN if the result has no such entry.
double entryOf(const Result& result, const QString& piece, int source, int target)
{
    const Piece* found = result.find(piece);
    const bool fits = found != nullptr && source + 1 < found->table.columnCount() &&
                      target < std::ssize(found->table.columns[source + 1].numbers);
    return fits ? found->table.columns[source + 1].numbers[target] : NAN;
}

double meanWhere(const TimeCourse::Condition& condition, const std::vector<double>& values, bool before, double turn)
{
    double sum = 0;
    int count = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
        if ((condition.grid[at] < turn) == before) {
            sum += values[at];
            ++count;
        }
    }
    return count > 0 ? sum / count : NAN;
}

} // namespace

EdgeMapView::EdgeMapView(Document& document) : ChartView(document), m_threshold(new QSlider(Qt::Horizontal, this))
{
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0, sliderSteps);
    m_threshold->setTracking(false);
    m_threshold->setAccessibleName(tr("Threshold of the prior"));
    m_threshold->setToolTip(tr("The score that allows an edge"));
    connect(m_threshold, &QSlider::sliderMoved, this, &EdgeMapView::redraw);
    connect(m_threshold, &QSlider::valueChanged, this, [this, &document](int step) {
        emit document.revisionRequested({m_course->result->run.command, tr("change the threshold"),
                                         [threshold = m_topScore * step / sliderSteps](const QVariantMap&) {
                                             return QVariantMap{{"threshold", threshold}};
                                         }});
    });
    connect(&document.jobs(), &Jobs::ended, this, [this, &document] {
        if (!m_awaited.empty() && std::ranges::all_of(document.jobs().running(), &Job::routine)) {
            m_awaited.clear();
            if (isVisible())
                redraw();
        }
    });
}

void EdgeMapView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Data | Change::Results)) {
        m_course = timeCourseOf(document());
        setShownResult(m_course ? m_course->result : nullptr);
        setAdvice(m_course ? QString() : timeCourseAdvice());
        chooseControls();
    }
    if (changes.testAnyFlags(Change::Results | Change::Edge) || (changes.testFlag(Change::Cursor) && !showsPrior()))
        redraw();
}

void EdgeMapView::chooseControls()
{
    m_threshold->hide();
    if (!m_course) {
        setHeader(tr("Edges"), {});
        setControls({});
        return;
    }
    const bool treated = m_course->first < 0 && m_course->last > 0;
    const Control shown = choice("show", {},
                                 {{"now", tr("Now")},
                                  {"windows", treated ? tr("Before | after 0") : tr("Before | after now")},
                                  {"prior", tr("Prior")}});
    std::vector<Control::Option> names;
    for (const TimeCourse::Condition& condition : m_course->conditions)
        names.push_back({QString::number(names.size()), condition.name});
    const Control condition = choice("condition", {}, names);
    m_shown = shown.shown.value;
    m_condition = condition.shown.value.toUInt();
    setControls({shown, showsPrior() ? Control() : condition});
    setHeader(showsPrior() ? tr("Prior") : tr("Edges"),
              showsPrior() ? tr("click to allow or rule out") : tr("from column to row"));

    double leastAllowed = HUGE_VAL;
    bool graded = false;
    m_topScore = 1e-9;
    for (const Cell& cell : priorCells()) {
        m_topScore = std::fmax(m_topScore, cell.values[0]);
        graded = graded || (cell.values[0] > 0 && cell.values[0] != 1);
        leastAllowed = cell.marked && cell.values[0] > 0 ? std::min(leastAllowed, cell.values[0]) : leastAllowed;
    }
    const QSignalBlocker quiet(m_threshold);
    m_threshold->setValue(static_cast<int>(
        sliderSteps *
        std::min(1.0, m_course->result->run.parameters.value("threshold", leastAllowed).toDouble() / m_topScore)));
    m_threshold->setVisible(showsPrior() && graded);
}

void EdgeMapView::relayout()
{
    m_threshold->setGeometry(100, height() - 19, width() - 112, 18);
    ChartView::relayout();
}

std::vector<EdgeMapView::Cell> EdgeMapView::priorCells() const
{
    std::vector<Cell> cells;
    for (int source = 0; source < std::ssize(m_course->types); ++source) {
        for (int target = 0; target < std::ssize(m_course->types); ++target) {
            const double score = entryOf(*m_course->result, "prior_scores", source, target);
            bool allowed = entryOf(*m_course->result, "prior", source, target) > 0;
            if (m_threshold->isSliderDown())
                allowed = score > 0 && score >= m_topScore * m_threshold->sliderPosition() / sliderSteps;
            const auto awaited = m_awaited.find({source, target});
            cells.push_back({source, target, {score}, awaited != m_awaited.end() ? awaited->second : allowed});
        }
    }
    return cells;
}

std::vector<EdgeMapView::Cell> EdgeMapView::cells() const
{
    if (showsPrior())
        return priorCells();
    const TimeCourse::Condition& condition = m_course->conditions[m_condition];
    const double now = m_course->timeOf(*entry());
    const double turn = m_course->first < 0 && m_course->last > 0 ? 0 : now;
    std::vector<Cell> cells;
    for (const TimeCourse::Edge& edge : condition.edges) {
        cells.push_back({edge.source,
                         edge.target,
                         {condition.covers(now) ? condition.at(edge.band.mean, now) : NAN},
                         edge.supported});
        if (m_shown == "windows")
            cells.back().values = {meanWhere(condition, edge.band.mean, true, turn),
                                   meanWhere(condition, edge.band.mean, false, turn)};
    }
    return cells;
}

void EdgeMapView::build(const Theme& theme)
{
    QStringList names;
    QStringList numbers;
    // Where the columns are too narrow for a line of text, they go by the numbers of the rows.
    const bool numbered = width() < 100 + (9 * std::ssize(m_course->types));
    for (const LegendEntry& type : m_course->types) {
        numbers << QString::number(numbers.size() + 1);
        names << LegendEntry{type.name, type.colour, 0, numbered ? numbers.last() : QString()}.label();
    }
    nameTicks(Qt::Horizontal, numbered ? numbers : names);
    nameTicks(Qt::Vertical, names);
    if (!showsPrior()) {
        key().addScale(ColourMap::BlueRed, QLocale().toString(-m_course->strongest, 'g', 2),
                       QLocale().toString(m_course->strongest, 'g', 2));
        key().addNote(tr("• supported; the others are pale"));
    } else if (m_threshold->isHidden()) {
        key().addNote(tr("• the column may act on the row"));
    } else {
        key().addNote(tr("Score ≥ %L1").arg(m_topScore * m_threshold->sliderPosition() / sliderSteps, 0, 'g', 2));
    }
    addPainting([this, theme](QPainter& painter) { paintCells(painter, theme); });
}

void EdgeMapView::paintCells(QPainter& painter, const Theme& theme) const
{
    const ChosenEdge& chosen = entry()->edge;
    for (const Cell& cell : cells()) {
        const QRectF rect =
            QRectF(toPx(cell.source - 0.5, cell.target - 0.5), toPx(cell.source + 0.5, cell.target + 0.5))
                .adjusted(0.5, 0.5, -0.5, -0.5);
        QRectF part(rect.topLeft(), QSizeF(rect.width() / static_cast<double>(cell.values.size()), rect.height()));
        QColor colour;
        for (const double value : cell.values) {
            colour = showsPrior()
                         ? mixed(theme.hover.rgb(), theme.accent.rgb(),
                                 cell.marked ? 0.45 + (0.55 * std::fmax(value, 0) / m_topScore)
                                             : 0.15 * std::fmax(value, 0) / m_topScore)
                         : mapColour(ColourMap::BlueRed,
                                     0.5 + ((std::fmax(value, 0) + std::fmin(value, 0)) / m_course->strongest / 2));
            // What is not supported must not look like a finding.
            if (!showsPrior() && !cell.marked)
                colour = mixed(theme.hover.rgb(), colour.rgb(), 0.12);
            painter.fillRect(part.toRect(), std::isnan(value) ? theme.hover : colour);
            part.translate(part.width(), 0);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour.lightness() < 150 ? Qt::white : Qt::black);
        if (cell.marked)
            painter.drawEllipse(rect.center(), std::min(2.2, rect.height() / 5), std::min(2.2, rect.height() / 5));
        if (chosen == ChosenEdge{m_course->types[cell.source].name, m_course->types[cell.target].name}) {
            painter.setPen(QPen(theme.text, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rect);
        }
    }
}

void EdgeMapView::clickAt(const QPointF& px, SelectMode /*mode*/)
{
    for (const Cell& cell : cells()) {
        if (toData(px).toPoint() != QPoint(cell.source, cell.target))
            continue;
        const ChosenEdge edge{m_course->types[cell.source].name, m_course->types[cell.target].name};
        if (!showsPrior()) {
            document().setEdge(edge);
        } else if (cell.source != cell.target || cell.marked) {
            m_awaited[{cell.source, cell.target}] = !cell.marked;
            redraw();
            emit document().revisionRequested(
                Revision::adding(m_course->result->run.command, tr("edit the prior"), "edge",
                                 edge.source + u'>' + edge.target + (cell.marked ? "=0" : "=1")));
        }
        return;
    }
    document().setEdge({});
}

QString EdgeMapView::describeAt(const QPointF& px) const
{
    for (const Cell& cell : cells()) {
        if (toData(px).toPoint() != QPoint(cell.source, cell.target))
            continue;
        QStringList values;
        for (const double value : cell.values)
            values << QLocale().toString(value, 'g', 2);
        return tr("%1 → %2: %3")
            .arg(m_course->types[cell.source].name, m_course->types[cell.target].name, values.join(" | "));
    }
    return {};
}

std::optional<Table> EdgeMapView::table() const
{
    Table table{{Column::ofTexts("source", {}), Column::ofTexts("target", {}),
                 Column::ofFlags(showsPrior() ? QString("allowed") : QString("supported"), {})}};
    for (const QString& name : m_shown == "windows" ? QStringList{"before", "after"}
                                                    : QStringList(showsPrior() ? QString("score") : QString("mean")))
        table.columns.push_back(Column::ofNumbers(name, {}));
    for (const Cell& cell : cells()) {
        table.columns[0].texts << m_course->types[cell.source].name;
        table.columns[1].texts << m_course->types[cell.target].name;
        table.columns[2].numbers.push_back(cell.marked ? 1 : 0);
        for (std::size_t at = 0; at < cell.values.size(); ++at)
            table.columns[3 + at].numbers.push_back(cell.values[at]);
    }
    return table;
}

} // namespace tissuary
