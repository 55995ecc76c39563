#include "widgets/methods/diisco/MultiplesView.h"

#include "core/data/Tr.h"
#include "widgets/charts/parts/ChartKey.h"
#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <cmath>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

/// That of the difference between two conditions, or of the change in the only one. Empty if there is no one such test.
QString verdictOf(const TimeCourse& course, int type)
{
    const Piece* tests = course.result->find(course.conditions.size() > 1 ? u"changes_between"_s : u"changes"_s);
    if (tests == nullptr || !tests->table.has({"p_adjusted"}, {"p_adjusted"}) ||
        tests->table.rowCount() != std::ssize(course.types))
        return {};
    return Tr::tr("adj. P %L1").arg(tests->table.column("p_adjusted").numbers[type], 0, 'g', 2);
}

std::pair<double, double> rangeOfType(const TimeCourse& course, int type)
{
    std::pair range(0.0, 1e-9);
    const auto reach = [&range](double value) {
        range = {std::min(range.first, value), std::max(range.second, value)};
    };
    for (const TimeCourse::Condition& condition : course.conditions) {
        std::ranges::for_each(condition.curves[type].mean, reach);
        std::ranges::for_each(condition.samples, reach,
                              [type](const TimeCourse::Sample& sample) { return sample.values[type]; });
    }
    return range;
}

void paintCondition(QPainter& painter, const QTransform& toPx, const TimeCourse::Condition& condition, int type,
                    QColor colour)
{
    const Band& band = condition.curves[type];
    QPolygonF outline;
    QPolygonF line;
    for (std::size_t at = 0; at < condition.grid.size(); ++at) {
        outline.prepend({condition.grid[at], band.lower[at]});
        outline.append({condition.grid[at], band.upper[at]});
        line.append({condition.grid[at], band.mean[at]});
    }
    const auto paler = [&colour](int alpha) { return QColor(colour.red(), colour.green(), colour.blue(), alpha); };
    painter.setPen(Qt::NoPen);
    painter.setBrush(paler(30));
    painter.drawPolygon(toPx.map(outline));
    painter.setPen(QPen(paler(130), 0.8));
    painter.setBrush(paler(130));
    QHash<QString, QPointF> latest;
    for (const TimeCourse::Sample& sample : condition.samples) {
        const QPointF place = toPx.map(QPointF(sample.time, sample.values[type]));
        painter.drawEllipse(place, 1.7, 1.7);
        if (!sample.patient.isEmpty())
            painter.drawLine(latest.value(sample.patient, place), place);
        latest[sample.patient] = place;
    }
    // Far from any sample the curve is a guess.
    painter.setPen(QPen(colour, 1, Qt::DotLine));
    painter.drawPolyline(toPx.map(line));
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    const double reach = 0.06 * (condition.grid.back() - condition.grid.front());
    for (int at = 1; at < line.size(); ++at) {
        if (std::ranges::any_of(condition.samples, [&](const TimeCourse::Sample& sample) {
                return std::abs(sample.time - line[at].x()) <= reach;
            }))
            painter.drawLine(toPx.map(QLineF(line[at - 1], line[at])));
    }
}

/// The name of a type and its P, over its chart.
struct TypeHead {
    TextBlock name;
    TextBlock verdict;
    double heightPx;

    TypeHead(const TimeCourse& course, int type, double widthPx)
        : name(course.types[type].name, interfaceFont(11, QFont::DemiBold), widthPx - 12),
          verdict(verdictOf(course, type), interfaceFont(10), HUGE_VAL),
          heightPx(name.heightPx() + (name.widthPx + verdict.widthPx + 20 > widthPx ? verdict.heightPx() : 0))
    {
    }
};

/// Where the charts lie. In a crowded grid only the lowest of each column has times under it.
struct TypeGrid {
    static constexpr double timesPx = 18;

    ChartKey key;
    double keyPx = 0;
    int columns = 1;
    QSizeF cell;
    bool crowded = false;
    double heightPx = 0; ///< It may be more than was offered.

    TypeGrid(const TimeCourse& course, const QSizeF& size)
    {
        constexpr double leastWidthPx = 115;
        constexpr double leastChartPx = 27;
        for (int at = 0; at < std::ssize(course.conditions) && course.conditions.size() > 1; ++at)
            key.addColour({course.conditions[at].name, groupColour(at)});
        key.addNote(Tr::tr("x: %1").arg(course.timeTitle));
        key.addNote(Tr::tr("dotted: no samples near"));
        if (course.conditions.size() > 1)
            key.addNote(Tr::tr("P: between conditions"));
        keyPx = key.layOut(size.width() - 20) + 4;

        const auto count = static_cast<int>(course.types.size());
        const int square =
            std::clamp(static_cast<int>(std::lround(std::sqrt(1.4 * count * size.height() / size.width()))), 1, count);
        columns = std::clamp(static_cast<int>(size.width() / leastWidthPx), 1, (count + square - 1) / square);
        const double rows = std::ceil(static_cast<double>(count) / columns);
        cell = {size.width() / columns, (size.height() - keyPx) / rows};
        double neededPx = 0;
        for (int type = 0; type < count; ++type)
            neededPx = std::max(neededPx, TypeHead(course, type, cell.width()).heightPx + leastChartPx);
        crowded = cell.height() < neededPx + timesPx;
        if (crowded)
            cell.setHeight(std::max(neededPx, cell.height() - (timesPx / rows)));
        heightPx = (rows * cell.height()) + keyPx + (crowded ? timesPx : 0);
    }
};

/// The times are written under `rect`.
void paintType(QPainter& painter, const QRectF& rect, const TimeCourse& course, int type, double cursor, bool withTimes,
               const Theme& theme)
{
    const auto [name, verdict, headPx] = TypeHead(course, type, rect.width());
    painter.setPen(theme.text);
    name.paint(painter, {rect.left() + 6, rect.top() + 3 + (name.heightPx() / 2)}, Qt::AlignLeft);
    painter.setPen(theme.muted);
    verdict.paint(painter, {rect.right() - 8, rect.top() + headPx - 3}, Qt::AlignRight);
    QRectF area = rect.adjusted(42, headPx + 6, -10, -3);
    area.setSize(area.size().expandedTo({10, 10}));
    const auto [low, high] = rangeOfType(course, type);
    QTransform toPx = QTransform::fromTranslate(area.left() + 4, area.bottom());
    toPx.scale((area.width() - 8) / (course.last - course.first), -(area.height() - 4) / (high - low))
        .translate(-course.first, -low);
    painter.setFont(interfaceFont(10));
    painter.setPen(theme.muted);

    for (const double value : {low, high}) {
        const QString text = course.ofSignals
                                 ? QLocale().toString(value, 'g', 2)
                                 : Tr::tr("%L1%").arg(100 * value, 0, 'f', high < 0.1 && value > 0 ? 1 : 0);
        painter.drawText(QRectF(rect.left(), toPx.map(QPointF(0, value)).y() - 7, 38, 14),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    }
    const QRectF below(area.left(), area.bottom() + 2, area.width(), 14);
    if (withTimes) {
        painter.drawText(below, Qt::AlignLeft, QLocale().toString(course.first, 'g', 4));
        painter.drawText(below, Qt::AlignRight, QLocale().toString(course.last, 'g', 4));
        if (const double x = toPx.map(QPointF()).x(); x > area.left() + 36 && x < area.right() - 36)
            painter.drawText(QRectF(x - 10, below.top(), 20, below.height()), Qt::AlignHCenter, QLocale().toString(0));
    }
    painter.drawPolyline(QPolygonF{area.topLeft(), area.bottomLeft(), area.bottomRight()});
    for (const double time : {course.first < 0 && course.last > 0 ? 0 : NAN, static_cast<float>(cursor)}) {
        painter.setPen(QPen(time == 0 ? theme.faint : theme.text, 1, time == 0 ? Qt::DashLine : Qt::SolidLine));
        if (const double x = toPx.map(QPointF(time, 0)).x(); std::isfinite(x))
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    }

    painter.save();
    painter.setClipRect(area.adjusted(0, 0, 0, 3), Qt::IntersectClip);
    for (int at = 0; at < std::ssize(course.conditions); ++at)
        paintCondition(painter, toPx, course.conditions[at], type,
                       course.conditions.size() > 1 ? groupColour(at) : course.types[type].colour);
    painter.restore();
}

} // namespace

void paintMultiples(QPainter& painter, const QRectF& rect, const TimeCourse& course, double cursor, const Theme& theme)
{
    const auto count = static_cast<int>(course.types.size());
    const TypeGrid grid(course, rect.size());
    grid.key.paint(painter, {rect.left() + 12, rect.top() + grid.heightPx - grid.keyPx + 1}, theme);
    for (int type = 0; type < count; ++type) {
        const int row = type / grid.columns;
        const QRectF cell(rect.topLeft() + QPointF(grid.cell.width() * (type % grid.columns), grid.cell.height() * row),
                          grid.cell);
        paintType(painter, cell.adjusted(0, 0, 0, grid.crowded ? 0 : 3 - TypeGrid::timesPx), course, type, cursor,
                  !grid.crowded || type + grid.columns >= count, theme);
    }
}

void MultiplesView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Data | Change::Results))
        return;
    m_course = timeCourseOf(document());
    setShownResult(m_course ? m_course->result : nullptr);
    setHeader(tr("Each type over time"), m_course ? tr("with 95% bands") : QString());
    setAdvice(m_course ? QString() : timeCourseAdvice());
    update();
}

Drawing MultiplesView::drawing()
{
    return {size().expandedTo({0, m_course ? qRound(TypeGrid(*m_course, size()).heightPx) : 0}),
            [course = m_course, area = QRectF(rect())](QPainter& painter, double /*density*/) {
                paintMultiples(painter, area, *course, NAN, Theme::paper());
            }};
}

std::optional<Table> MultiplesView::table() const
{
    return m_course ? std::optional(m_course->result->piece("fit").table) : std::nullopt;
}

void MultiplesView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_course)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMultiples(painter, rect(), *m_course, NAN, Theme::current());
}

} // namespace tissuary
