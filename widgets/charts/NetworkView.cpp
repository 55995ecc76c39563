#include "widgets/charts/NetworkView.h"

#include "core/data/Rows.h"
#include "core/numerics/Significance.h"
#include "widgets/theme/Palettes.h"
#include <numbers>
#include <qcustomplot.h>
#include <ranges>

namespace tissuary {
namespace {

constexpr double nodeRadiusPx = 8;
constexpr int mostUnproven = 8;

TextBlock nameOf(const QString& name, int chartPx)
{
    return {name, interfaceFont(11), std::min(150.0, chartPx / 3.6)};
}

} // namespace

void NetworkView::refresh(Changes changes)
{
    if (changes.testFlag(Change::Results)) {
        const Piece* piece = entry() != nullptr ? entry()->piece(&ResultLayout::network) : nullptr;
        const std::optional<StateNetwork> network = piece != nullptr ? StateNetwork::of(piece->table) : std::nullopt;
        const bool ready = network.has_value();
        setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::network) : nullptr);
        setHeader(ready ? entry()->result(&ResultLayout::network)->title : tr("Network"), {});
        setAdvice(ready ? QString()
                        : tr("The Analyse menu finds the cell states that lie together, or signal to each other."));
        m_nodes.clear();
        m_edges.clear();
        if (network)
            take(*network);
        else
            setControls({});
    }
    if (changes.testAnyFlags(Change::Results | Change::Colours))
        redraw();
}

int NetworkView::nodeNamed(const QString& name)
{
    const auto node = static_cast<int>(std::ranges::find(m_nodes, name, &LegendEntry::name) - m_nodes.begin());
    if (node == std::ssize(m_nodes)) {
        const auto part = static_cast<int>(entry()->names(Named::CellState).indexOf(name));
        m_nodes.push_back(
            {name, part >= 0 ? entry()->colourOf(Named::CellState, part) : document().labelColours().of(name)});
    }
    return node;
}

void NetworkView::take(const StateNetwork& network)
{
    std::vector<Control::Option> options;
    QSet<QString> named;
    for (const StateNetwork::Edge& edge : network.edges) {
        if (std::ranges::find(options, edge.hub, &Control::Option::value) == options.end())
            options.push_back({edge.hub, edge.hub});
        named << edge.source << edge.target;
    }
    const Control hub = choice("hub", tr("In"), options);
    setControls({hub});
    // States keep their places from one hub to the next.

    for (const QString& state : entry()->names(Named::CellState)) {
        if (named.contains(state))
            nodeNamed(state);
    }
    m_directed = network.directed;
    for (const StateNetwork::Edge& each : network.edges) {
        const Edge edge{nodeNamed(each.source), nodeNamed(each.target), each.weight, each.pAdjusted};
        if (std::isfinite(edge.weight) && std::isfinite(edge.pAdjusted) && each.hub == hub.shown.value)
            m_edges.push_back(edge);
    }
    std::ranges::stable_sort(m_edges, {}, &Edge::pAdjusted);
    const auto significant =
        std::ranges::count_if(m_edges, [](const Edge& edge) { return edge.pAdjusted < significantP; });
    m_edges.resize(std::min(std::ssize(m_edges), significant + mostUnproven));
    std::ranges::sort(m_edges, {},
                      [](const Edge& edge) { return std::pair(edge.pAdjusted < significantP, std::abs(edge.weight)); });
}

QPointF NetworkView::nodePx(int node) const
{
    const double radius =
        std::max(20.0, std::min((areaPx().width() / 2) - m_namesPx, (areaPx().height() / 2) - 12) - nodeRadiusPx - 5);
    const double angle = 2 * std::numbers::pi * (node + 0.5) / static_cast<double>(m_nodes.size());
    return areaPx().center() + (radius * QPointF(std::sin(angle), -std::cos(angle)));
}

int NetworkView::chosenNode() const
{
    const Colouring& colouring = entry()->colouring;
    const QString state =
        entry()
            ->names(Named::CellState)
            .value(colouring.source == Colouring::Source::CellState ? colouring.index : colouring.part);
    const auto found = std::ranges::find(m_nodes, state, &LegendEntry::name);
    return found == m_nodes.end() ? -1 : static_cast<int>(found - m_nodes.begin());
}

void NetworkView::build(const Theme& theme)
{
    nameTicks(Qt::Horizontal, {});
    nameTicks(Qt::Vertical, {});
    // Where the names have no room around the ring, the nodes are numbered, and named in the key.
    m_namesPx = 0;
    for (const LegendEntry& node : m_nodes)
        m_namesPx = std::max(m_namesPx, nameOf(node.name, width()).widthPx);
    const double radius = std::min((width() / 2.0) - m_namesPx - 30, (height() / 2.0) - 50);
    m_numbered = radius < 6.5 * static_cast<double>(m_nodes.size());
    for (int node = 0; m_numbered && node < std::ssize(m_nodes); ++node) {
        m_namesPx = 12;
        key().addColour({m_nodes[node].name, m_nodes[node].colour, 0, QString::number(node + 1)});
    }
    requireHeight(m_numbered ? 60 + (5.0 * static_cast<double>(m_nodes.size())) : 0);
    const auto has = [this](auto holds) { return std::ranges::any_of(m_edges, holds); };

    const bool any = has([](const Edge& edge) { return edge.pAdjusted < significantP; });
    if (!m_directed && any)
        key().addColour({tr("together"), mapColour(ColourMap::BlueRed, 0.95)});
    if (any && has([](const Edge& edge) { return edge.pAdjusted >= significantP; }))
        key().addColour({tr("dashed: not significant (adjusted P ≥ %L1)").arg(significantP), theme.faint.rgb()});
    if (!any)
        key().addNote(tr("No edge is significant here"));
    addPainting([this, theme, any](QPainter& painter) {
        for (const Edge& edge : any ? m_edges : std::vector<Edge>())
            paintEdge(painter, edge, std::abs(m_edges.back().weight), theme);
        for (int node = 0; node < std::ssize(m_nodes); ++node)
            paintNode(painter, node, theme);
    });
}

void NetworkView::paintEdge(QPainter& painter, const Edge& edge, double strongest, const Theme& theme) const
{
    const QPointF centre = areaPx().center();
    const QPointF from = nodePx(edge.source);
    const QPointF to = nodePx(edge.target);
    const bool lit = chosenNode() < 0 || chosenNode() == edge.source || chosenNode() == edge.target;
    const QRgb colour = m_directed ? m_nodes[edge.source].colour : mapColour(ColourMap::BlueRed, 0.95);
    QPen pen(QColor(mixed(colour, theme.card.rgb(), lit ? 0.1 : 0.85)),
             1 + (5 * std::abs(edge.weight) / std::max(1e-12, strongest)), Qt::SolidLine, Qt::FlatCap);
    if (edge.pAdjusted >= significantP)
        pen = QPen(lit ? theme.faint : theme.border, 1, Qt::DashLine);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (edge.source == edge.target) {
        painter.drawEllipse(from + ((centre - from) * 12 / QLineF(from, centre).length()), 9, 9);
        return;
    }
    // Bent to one side, so that the edge back takes another way.
    const QPointF side(to.y() - from.y(), from.x() - to.x());
    const QPointF bend = (0.3 * (from + to)) + (0.4 * centre) + (m_directed ? 0.08 * side : QPointF());
    const QPointF heading = (to - bend) / std::max(1e-9, QLineF(bend, to).length());
    const double head = m_directed ? 6 + pen.widthF() : 0;
    const QPointF end = to - ((nodeRadiusPx + head) * heading);
    QPainterPath path(from);
    path.quadTo(bend, end);
    painter.drawPath(path);
    if (m_directed) {
        const QPointF across = 0.5 * head * QPointF(heading.y(), -heading.x());
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(QPolygonF{end + across, end - across, end + (head * heading)});
    }
}

void NetworkView::paintNode(QPainter& painter, int node, const Theme& theme) const
{
    const QPointF at = nodePx(node);
    painter.setPen(QPen(node == chosenNode() ? theme.text : theme.card, 2));
    painter.setBrush(QColor(m_nodes[node].colour));
    painter.drawEllipse(at, nodeRadiusPx, nodeRadiusPx);
    painter.setPen(theme.text);
    const QPointF outward = (at - areaPx().center()) / QLineF(at, areaPx().center()).length();
    if (m_numbered)
        nameOf(QString::number(node + 1), width())
            .paint(painter, at + ((nodeRadiusPx + 8) * outward), Qt::AlignHCenter);
    else
        nameOf(m_nodes[node].name, width())
            .paint(painter, at + ((nodeRadiusPx + 4) * outward) + QPointF(0, 9 * std::pow(outward.y(), 3)),
                   outward.x() > -0.01 ? Qt::AlignLeft : Qt::AlignRight);
}

int NetworkView::nodeAt(const QPointF& px) const
{
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        if (QLineF(nodePx(node), px).length() <= nodeRadiusPx + 3)
            return node;
    }
    return -1;
}

void NetworkView::clickAt(const QPointF& px, SelectMode /*mode*/)
{
    const int node = nodeAt(px);
    const auto part = static_cast<int>(node >= 0 ? entry()->names(Named::CellState).indexOf(m_nodes[node].name) : -1);
    document().setColouring(part >= 0 ? Colouring{Colouring::Source::CellState, part}
                                      : Colouring{Colouring::Source::Groups});
}

QString NetworkView::describeAt(const QPointF& px) const
{
    const int node = nodeAt(px);
    QStringList lines;
    for (const Edge& edge : std::views::reverse(m_edges)) {
        if ((edge.source == node || edge.target == node) && edge.pAdjusted < significantP)
            lines << (m_directed ? tr("%1 → %2: %3") : tr("%1 and %2: %3"))
                         .arg(m_nodes[edge.source].name, m_nodes[edge.target].name,
                              QLocale().toString(edge.weight, 'g', 2));
    }
    return lines.mid(0, 20).join(u'\n');
}

std::optional<Table> NetworkView::table() const
{
    return Table{{columnOf("source", m_edges, [this](const Edge& edge) { return m_nodes[edge.source].name; }),
                  columnOf("target", m_edges, [this](const Edge& edge) { return m_nodes[edge.target].name; }),
                  columnOf("weight", m_edges, &Edge::weight), columnOf("p_adjusted", m_edges, &Edge::pAdjusted)}};
}

} // namespace tissuary
