#include "widgets/methods/diisco/NetworkFrame.h"

#include "core/data/Tr.h"
#include "widgets/charts/parts/ChartKey.h"
#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <QPainterPath>
#include <array>
#include <numbers>

namespace tissuary {
namespace {

constexpr double titlePx = 20;

/// More would hide each other.
constexpr std::size_t mostEdges = 70;

using Edge = TimeCourse::Edge;

/// What the chosen edge means, or else what is drawn.
QString sentenceOf(const NetworkFrame& frame)
{
    for (const TimeCourse::Condition& condition : frame.course->conditions) {
        for (const Edge& edge : condition.edges) {
            if (frame.chosen.target.isEmpty() || !edge.supported || !frame.course->isChosen(edge, frame.chosen))
                continue;
            const double sign =
                std::isnan(edge.correlation) ? condition.at(edge.band.mean, frame.time) : edge.correlation;
            return (sign > 0 ? Tr::tr("%1 and %2 rise and fall together. That is no proof of a cause.")
                             : Tr::tr("As %1 rises, %2 falls. That is no proof of a cause."))
                .arg(frame.chosen.source, frame.chosen.target);
        }
    }
    if (!frame.chosen.target.isEmpty())
        return Tr::tr("These data cannot tell whether %1 and %2 go together.")
            .arg(frame.chosen.source, frame.chosen.target);
    return frame.others > 0 || !frame.chosen.source.isEmpty()
               ? Tr::tr("Faint: not supported, which is no evidence of absence")
               : Tr::tr("Only supported edges are drawn");
}

int columnsOf(const TimeCourse& course)
{
    const auto count = static_cast<int>(course.conditions.size());
    return count <= 3 ? count : (count + 1) / 2;
}

/// What lies under the networks. Types whose names have no room at their nodes are numbered, and named there.
struct Footer {
    explicit Footer(const NetworkFrame& frame)
    {
        const std::vector<LegendEntry>& types = frame.course->types;
        const double panelPx = frame.size.width() / columnsOf(*frame.course);
        const QFontMetricsF metrics(interfaceFont(11));
        for (const LegendEntry& type : types)
            widestNamePx = std::max(widestNamePx, metrics.horizontalAdvance(type.name));
        const auto count = static_cast<double>(types.size());
        numbered = count > 8 ? (panelPx / 2) - widestNamePx - 14 < 4.5 * count
                             : widestNamePx > panelPx / (count > 4 ? 3 : 2.2);
        for (int type = 0; numbered && type < std::ssize(types); ++type)
            key.addColour({types[type].name, types[type].colour, 0, QString::number(type + 1)});
        key.addColour({Tr::tr("rise together"), mapColour(ColourMap::BlueRed, 0.98)});
        key.addColour({Tr::tr("move apart"), mapColour(ColourMap::BlueRed, 0.02)});
        key.addNote(sentenceOf(frame));
        // The time stands beside the key, or under it.
        const bool isWide = frame.size.width() > 520;
        heightPx = std::max(28.0, key.layOut(frame.size.width() - (isWide ? 160 : 20))) + (isWide ? 4 : 20);
    }

    ChartKey key;
    double heightPx = 0;
    double widestNamePx = 0;
    bool numbered = false;
};

/// One condition's part of a frame.
class Panel {
public:
    Panel(const NetworkFrame& frame, int index)
        : m_frame(frame), m_course(*frame.course), m_condition(m_course.conditions[index])
    {
        const auto count = static_cast<int>(m_course.conditions.size());
        const int columns = columnsOf(m_course);
        const Footer footer(frame);
        m_numbered = footer.numbered;
        const int rows = (count + columns - 1) / columns;
        const QSizeF size(frame.size.width() / columns, (frame.size.height() - footer.heightPx) / rows);
        const int row = index / columns;
        m_rect = {QPointF(size.width() * (index % columns), size.height() * row), size};
        m_centre = m_rect.center() + QPointF(0, titlePx / 2);
        const bool crowded = m_course.types.size() > 8;
        m_radii = {std::max(20.0, (size.width() / 2) - (crowded ? 14 + (m_numbered ? 14 : footer.widestNamePx) : 44)),
                   std::max(20.0, ((size.height() - titlePx) / 2) - (crowded ? 18 : 34))};
        m_radii = m_radii.boundedTo(1.4 * m_radii.transposed());
    }

    QPointF nodePx(int type) const
    {
        const double angle = 2 * std::numbers::pi * (type + 0.5) / static_cast<double>(m_course.types.size());
        return m_centre + QPointF(m_radii.width() * std::sin(angle), -m_radii.height() * std::cos(angle));
    }

    /// Its area stands for the type's share.
    double radiusOf(int type) const
    {
        const double widest = std::clamp(
            2.6 * std::min(m_radii.width(), m_radii.height()) / static_cast<double>(m_course.types.size()), 7.0, 22.0);
        return std::max(2.5, widest * std::sqrt(std::abs(m_condition.at(m_condition.curves[type].mean, m_frame.time)) /
                                                m_course.largest));
    }

    /// The start, the control point and the end. It is bent to one side, so that the edge back takes another way.
    std::array<QPointF, 3> curveOf(const Edge& edge) const
    {
        const QPointF from = nodePx(edge.source);
        const QPointF to = nodePx(edge.target);
        const QPointF bend =
            (0.42 * (from + to)) + (0.16 * m_centre) + (0.13 * QPointF(to.y() - from.y(), from.x() - to.x()));
        return {from, bend, to};
    }

    std::vector<const Edge*> shownEdges() const
    {
        std::vector<const Edge*> edges;
        const auto count = std::min<std::ptrdiff_t>(
            mostEdges, std::ranges::count_if(m_condition.edges, &Edge::supported) + m_frame.others);
        for (const Edge& edge : m_condition.edges) {
            const bool leading = m_condition.edges.data() + m_condition.edges.size() - &edge <= count;
            if (edge.source != edge.target && m_condition.covers(m_frame.time) &&
                (leading || m_course.isChosen(edge, m_frame.chosen)))
                edges.push_back(&edge);
        }
        return edges;
    }

    void paint(QPainter& painter, const Theme& theme) const
    {
        QString title = m_condition.name;
        if (const bool any = std::ranges::any_of(m_condition.edges, &Edge::supported);
            !any || !m_condition.covers(m_frame.time))
            title = (title.isEmpty() ? QString("%2%1") : Tr::tr("%1 · %2"))
                        .arg(title,
                             m_condition.covers(m_frame.time) ? Tr::tr("none supported") : Tr::tr("no samples here"));
        const TextBlock heading(title, interfaceFont(12, QFont::DemiBold), m_rect.width() - 6);
        painter.setPen(theme.text);
        heading.paint(painter, {m_rect.center().x(), m_rect.top() + 3 + (heading.heightPx() / 2)}, Qt::AlignHCenter);
        for (const Edge* edge : shownEdges())
            paintEdge(painter, *edge, theme);
        painter.setFont(interfaceFont(m_course.types.size() > 8 ? 10 : 11));
        for (int type = 0; type < std::ssize(m_course.types); ++type)
            paintNode(painter, type, theme);
    }

private:
    void paintEdge(QPainter& painter, const Edge& edge, const Theme& theme) const
    {
        const double strength = m_condition.at(edge.band.mean, m_frame.time) / m_course.strongest;
        const bool chosen = m_course.isChosen(edge, m_frame.chosen);
        double paling = edge.supported || chosen ? 0 : 0.68;
        paling = chosen || m_frame.chosen.source.isEmpty() ? paling : 0.88;
        const QColor colour(mixed(mapColour(ColourMap::BlueRed, strength < 0 ? 0.02 : 0.98), theme.card.rgb(), paling));
        const double width = 0.7 + (std::min(6.0, m_radii.width() / 12) * std::abs(strength));
        const auto [from, bend, to] = curveOf(edge);
        const QPointF heading = (to - bend) / std::max(1e-9, QLineF(bend, to).length());
        const double head = 5 + width;
        const QPointF end = to - ((radiusOf(edge.target) + head + 1) * heading);
        QPainterPath path(from);
        path.quadTo(bend, end);
        painter.strokePath(path, QPen(colour, width, chosen && !edge.supported ? Qt::DotLine : Qt::SolidLine,
                                      Qt::FlatCap, Qt::BevelJoin));
        const QPointF across = 0.55 * head * QPointF(heading.y(), -heading.x());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF{end + across, end - across, end + (head * heading)});
    }

    void paintNode(QPainter& painter, int type, const Theme& theme) const
    {
        const LegendEntry& entry = m_course.types[type];
        const QPointF at = nodePx(type);
        const double radius = radiusOf(type);
        painter.setPen(QPen(m_frame.chosen == ChosenEdge{entry.name, {}} ? theme.text : theme.card, 1.5));
        painter.setBrush(m_condition.covers(m_frame.time) ? QColor(entry.colour) : theme.border);
        painter.drawEllipse(at, radius, radius);
        painter.setPen(theme.text);
        // A few names go above or below their nodes, and many beside them.
        const bool beside = m_course.types.size() > 8;
        const QString name = m_numbered ? QString::number(type + 1) : entry.name;
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(name) + 2, 14);
        const QPointF outward(at.x() < m_centre.x() ? -1 : 1, at.y() < m_centre.y() - 1 ? -1 : 1);
        box.moveCenter(at + (beside ? QPointF(outward.x() * (radius + 2 + (box.width() / 2)),
                                              7 * std::pow((at.y() - m_centre.y()) / m_radii.height(), 9))
                                    : QPointF(0, outward.y() * (radius + 8))));
        box.moveLeft(std::max(m_rect.left() + 2, std::min(box.left(), m_rect.right() - box.width() - 2)));
        painter.fillRect(box.adjusted(0, 2, 0, -2),
                         QColor(theme.card.red(), theme.card.green(), theme.card.blue(), 200));
        painter.drawText(box, Qt::AlignCenter, name);
    }

    const NetworkFrame& m_frame;
    const TimeCourse& m_course;
    const TimeCourse::Condition& m_condition;
    QRectF m_rect;
    QPointF m_centre;
    QSizeF m_radii;
    bool m_numbered = false;
};

QPointF along(const std::array<QPointF, 3>& curve, double share)
{
    return (std::pow(1 - share, 2) * curve[0]) + (2 * share * (1 - share) * curve[1]) + (share * share * curve[2]);
}

} // namespace

void NetworkFrame::paint(QPainter& painter, const Theme& theme) const
{
    for (int condition = 0; condition < std::ssize(course->conditions); ++condition)
        Panel(*this, condition).paint(painter, theme);
    const Footer footer(*this);
    footer.key.paint(painter, {12, size.height() - footer.heightPx + 2}, theme);
    painter.setFont(interfaceFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    const int decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(course->last - course->first))), 0, 6);
    painter.drawText(QRectF(12, size.height() - 18, size.width() - 20, 16), Qt::AlignVCenter | Qt::AlignRight,
                     Tr::tr("%1: %2").arg(course->timeTitle, QLocale().toString(time, 'f', decimals)));
}

QPointF NetworkFrame::nodePx(int condition, int type) const
{
    return Panel(*this, condition).nodePx(type);
}

QPointF NetworkFrame::edgePx(int condition, const TimeCourse::Edge& edge) const
{
    return along(Panel(*this, condition).curveOf(edge), 0.5);
}

ChosenEdge NetworkFrame::at(const QPointF& px) const
{
    constexpr int steps = 60;
    ChosenEdge found;
    double nearest = 7;
    for (int condition = 0; condition < std::ssize(course->conditions); ++condition) {
        const Panel panel(*this, condition);
        for (int type = 0; type < std::ssize(course->types); ++type) {
            if (QLineF(panel.nodePx(type), px).length() <= panel.radiusOf(type) + 3)
                return {course->types[type].name, {}};
        }
        for (const Edge* edge : panel.shownEdges()) {
            for (int step = 0; step <= steps; ++step) {
                if (const double distance =
                        QLineF(along(panel.curveOf(*edge), static_cast<double>(step) / steps), px).length();
                    distance <= nearest) {
                    nearest = distance;
                    found = {course->types[edge->source].name, course->types[edge->target].name};
                }
            }
        }
    }
    return found;
}

} // namespace tissuary
