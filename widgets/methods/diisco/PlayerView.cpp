#include "widgets/methods/diisco/PlayerView.h"

#include "widgets/methods/diisco/MultiplesView.h"
#include "widgets/theme/Controls.h"
#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace tissuary {
namespace {

constexpr int timeSliderSteps = 1000;

} // namespace

PlayerView::PlayerView(Document& document)
    : View(document), m_bar(new QWidget), m_play(makeIconButton("play", {})),
      m_loop(makeIconButton("loop", tr("Start again at the end"))), m_slider(new QSlider(Qt::Horizontal))
{
    QToolButton* film = makeIconButton("film", tr("Export the animation"));
    m_play->setObjectName("play");
    m_loop->setObjectName("loop");
    m_slider->setObjectName("cursor");
    m_loop->setCheckable(true);
    m_loop->setChecked(true);
    m_slider->setRange(0, timeSliderSteps);
    m_slider->setSingleStep(10);
    m_slider->setPageStep(100);
    m_slider->setAccessibleName(tr("Time"));
    auto* row = new QHBoxLayout(m_bar);
    row->setContentsMargins(6, 0, 6, 0);
    for (QWidget* widget : QList<QWidget*>{m_play, m_slider, m_loop, film})
        row->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(m_bar);

    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(1000 / (Animation::framesPerSecond + 3));
    connect(&m_tick, &QTimer::timeout, this, &PlayerView::advance);
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_tick.isActive()); });
    connect(film, &QToolButton::clicked, this, [this, &document] { emit document.animationRequested(animation()); });
    connect(m_slider, &QSlider::valueChanged, this, [this, &document](int step) {
        document.setCursor(std::lerp(m_course->first, m_course->last, static_cast<double>(step) / timeSliderSteps));
    });
    setPlaying(false);
}

void PlayerView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Data | Change::Results)) {
        m_course = timeCourseOf(document());
        setShownResult(m_course ? m_course->result : nullptr);
        setHeader(tr("Associations"), m_course ? tr("click an arrow or a type") : QString());
        setAdvice(m_course ? QString() : timeCourseAdvice());
        m_bar->setVisible(m_course != nullptr);
        std::vector<Control> controls{
            choice("speed", tr("Speed"),
                   {{"40", tr("quarter")}, {"20", tr("half")}, {"10", tr("normal")}, {"5", tr("double")}}, "10")};
        controls.push_back(
            choice("others", tr("Edges"), {{"0", tr("supported")}, {"5", tr("and the five strongest")}}));
        if (ofCells("time") != nullptr)
            controls.push_back(choice("cells", tr("Cells"), {{"all", tr("all")}, {"follow", tr("follow the cursor")}}));
        setControls(m_course ? controls : std::vector<Control>());
    }
    if (!m_course) {
        setPlaying(false);
        return;
    }
    if (!changes.testAnyFlags(Change::Results | Change::Cursor | Change::Edge))
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(
        qRound(timeSliderSteps * (m_course->timeOf(*entry()) - m_course->first) / (m_course->last - m_course->first)));
    lightCells();
    update();
}

const Column* PlayerView::ofCells(const QString& name) const
{
    const Piece* cells = m_course ? m_course->result->find("cells") : nullptr;
    return cells != nullptr && cells->hasRowPerObservation() ? cells->table.find(name) : nullptr;
}

void PlayerView::lightCells()
{
    const Column* times = setting("cells") == "follow" ? ofCells("time") : nullptr;
    if (!std::exchange(m_lighting, times != nullptr) && times == nullptr)
        return;
    // Each condition shows its sample that is nearest in time.
    std::vector<double> nearest;
    for (const TimeCourse::Condition& condition : m_course->conditions)
        nearest.push_back(
            std::ranges::min_element(condition.samples, {},
                                     [now = m_course->timeOf(*entry())](const TimeCourse::Sample& sample) {
                                         return std::abs(sample.time - now);
                                     })
                ->time);
    std::vector<bool> lit(times != nullptr ? times->numbers.size() : 0);
    for (int cell = 0; cell < std::ssize(lit); ++cell)
        lit[cell] = std::ranges::count(nearest, times->numbers[cell]) > 0 && entry()->selection.highlights(cell);
    document().setSpotlight(std::move(lit));
}

double PlayerView::passSeconds() const
{
    return controls().front().shown.value.toDouble();
}

void PlayerView::setPlaying(bool playing)
{
    m_play->setIcon(icon(playing ? QStringLiteral("pause") : QStringLiteral("play"), &Theme::accent));
    m_play->setToolTip(playing ? tr("Pause") : tr("Play"));
    m_play->setAccessibleName(m_play->toolTip());
    if (!playing) {
        m_tick.stop();
        return;
    }
    if (!entry()->cursor || m_course->timeOf(*entry()) >= m_course->last)
        document().setCursor(m_course->first);
    m_clock.start();
    m_tick.start();
}

void PlayerView::advance()
{
    const double seconds = std::min(0.25, static_cast<double>(m_clock.restart()) / 1000);
    const double time = m_course->timeOf(*entry()) + ((m_course->last - m_course->first) * seconds / passSeconds());
    if (time >= m_course->last && !m_loop->isChecked())
        setPlaying(false);
    document().setCursor(time >= m_course->last && m_loop->isChecked() ? m_course->first
                                                                       : std::min(time, m_course->last));
}

NetworkFrame PlayerView::frame() const
{
    return {m_course, QSizeF(width(), height() - m_bar->height()), m_course->timeOf(*entry()), entry()->edge,
            setting("others").toInt()};
}

Drawing PlayerView::drawing()
{
    NetworkFrame shown = frame();
    shown.size = size();
    return {size(), [shown](QPainter& painter, double /*density*/) { shown.paint(painter, Theme::paper()); }};
}

std::optional<Table> PlayerView::table() const
{
    Table table{{Column::ofTexts("condition", {}), Column::ofTexts("source", {}), Column::ofTexts("target", {}),
                 Column::ofNumbers("time", {}), Column::ofNumbers("mean", {}), Column::ofFlags("supported", {})}};
    const double time = frame().time;
    for (const TimeCourse::Condition& condition : m_course->conditions) {
        for (const TimeCourse::Edge& edge : condition.edges) {
            table.columns[0].texts << condition.name;
            table.columns[1].texts << m_course->types[edge.source].name;
            table.columns[2].texts << m_course->types[edge.target].name;
            table.columns[3].numbers.push_back(time);
            table.columns[4].numbers.push_back(condition.covers(time) ? condition.at(edge.band.mean, time) : NAN);
            table.columns[5].numbers.push_back(edge.supported ? 1 : 0);
        }
    }
    return table;
}

Animation PlayerView::animation() const
{
    const int count = qRound(passSeconds() * Animation::framesPerSecond);
    NetworkFrame film = frame();
    film.size = m_course->conditions.size() > 1 ? QSizeF(800, 450) : QSizeF(560, 450);
    return {count, [film, count](int number) {
                NetworkFrame shown = film;
                shown.time = std::lerp(film.course->first, film.course->last, number / (count - 1.0));
                const QRectF curves(film.size.width(), 0, 560, film.size.height());
                return Drawing{QSizeF(curves.right(), curves.height()).toSize(),
                               [shown, curves](QPainter& painter, double /*density*/) {
                                   shown.paint(painter, Theme::light());
                                   paintMultiples(painter, curves, *shown.course, shown.time, Theme::light());
                               }};
            }};
}

void PlayerView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_course || entry() == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    frame().paint(painter, Theme::current());
}

void PlayerView::mousePressEvent(QMouseEvent* event)
{
    if (!m_course || event->button() != Qt::LeftButton)
        return;
    const ChosenEdge found = frame().at(event->position());
    document().setEdge(found);
    if (const Column* types = found.target.isEmpty() ? ofCells("type") : nullptr)
        document().select(
            shownWhere([&](int cell) { return !found.source.isEmpty() && types->text(cell) == found.source; },
                       found.source),
            selectMode(event->modifiers()));
}

void PlayerView::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

} // namespace tissuary
