#include "widgets/canvas/layers/TrajectoryLayer.h"

#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/rendering/ScenePainter.h"
#include "widgets/theme/Palettes.h"
#include <QPainter>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

class PathGesture final : public Gesture {
public:
    PathGesture(CanvasView& view, Document& document, QString command, const QPointF& px)
        : m_view(view), m_document(document), m_command(std::move(command)), m_trail{view.viewport().toScene(px)},
          m_pointerPx(px)
    {
    }

    void move(const QPointF& px) override
    {
        m_pointerPx = px;
        if (!m_awaitsEnd && QLineF(m_view.viewport().sceneToPx().map(m_trail.last()), px).length() > 12)
            m_trail << m_view.viewport().toScene(px);
    }

    bool release(const QPointF& px) override
    {
        move(px);
        return m_trail.size() > 1 || std::exchange(m_awaitsEnd, true);
    }

    void finish() override
    {
        QStringList rows;
        for (const QPointF& point : linePx())
            rows << QString::number(m_view.observationAt(point, INFINITY) + 1);
        const QString key = m_awaitsEnd ? QString("rows=") : QString("drawn=");
        emit m_document.revisionRequested(
            Revision::adding(m_command, Tr::tr("add a path"), "path", key + rows.join(u':')));
    }

    void paint(QPainter& painter) const override
    {
        const QPolygonF line = linePx();
        for (const QPen& pen : {QPen(Theme::current().card, 5),
                                QPen(Theme::current().text, 2, m_awaitsEnd ? Qt::DashLine : Qt::SolidLine)}) {
            painter.setPen(pen);
            painter.setBrush(pen.color());
            painter.drawPolyline(line);
            painter.drawEllipse(line.first(), 3, 3);
        }
        if (m_awaitsEnd)
            paintNote(painter, Tr::tr("Now click the end"), m_pointerPx + QPointF(14, 14), m_view.size(),
                      Theme::current());
    }

private:
    QPolygonF linePx() const { return m_view.viewport().sceneToPx().map(m_trail) + QPolygonF{m_pointerPx}; }

    CanvasView& m_view;
    Document& m_document;
    QString m_command;
    QPolygonF m_trail;
    QPointF m_pointerPx;
    bool m_awaitsEnd = false;
};

/// One click moves the root, or adds an end.
class RootGesture final : public Gesture {
public:
    RootGesture(Document& document, Revision revision) : m_document(document), m_revision(std::move(revision)) {}

    void move(const QPointF& /*px*/) override {}
    bool release(const QPointF& /*px*/) override { return true; }
    void finish() override { emit m_document.revisionRequested(m_revision); }
    void paint(QPainter& /*painter*/) const override {}

private:
    Document& m_document;
    Revision m_revision;
};

/// Names the label that goes most with each axis of the map.
QString captionOf(const Result& result)
{
    constexpr double leastCorrelation = 0.3;
    const Piece* piece = result.find("axis_columns");
    if (piece == nullptr || !piece->table.has({"axis", "column"}, {"correlation"}))
        return {};
    QStringList parts;
    for (const auto& [axis, text] :
         {std::pair(QString("v1"), Tr::tr("x follows %1 (r = %L2)")), {"v2", Tr::tr("y follows %1 (r = %L2)")}}) {
        const auto row = static_cast<int>(piece->table.column("axis").texts.indexOf(axis));
        if (const double r = row < 0 ? 0 : piece->table.column("correlation").numbers[row];
            std::abs(r) >= leastCorrelation)
            parts << text.arg(piece->table.column("column").text(row).left(24)).arg(r, 0, 'f', 2);
    }
    return parts.join(Tr::tr(" · "));
}

} // namespace

std::vector<Fork> forksOn(const Result& result, const QString& map)
{
    const Piece* piece = result.find("branch_points");
    if (piece == nullptr || !piece->table.has({"after", "ends"}, {map + "_x", map + "_y"}))
        return {};
    const Table& table = piece->table;
    std::vector<Fork> forks(table.rowCount());
    for (int row = 0; row < table.rowCount(); ++row)
        forks[row] = {{table.column(map + "_x").numbers[row], -table.column(map + "_y").numbers[row]},
                      table.column("after").text(row),
                      table.column("ends").text(row)};
    return forks;
}

const Piece* pathsOn(const Result& result, const QString& map)
{
    const Piece* paths = result.find(map == result.layout.embedding ? result.layout.paths : map + "_paths");
    return paths != nullptr && paths->table.has({"path"}, {"v1", "v2"}) ? paths : nullptr;
}

void addPaths(Scene& scene, const Result& result, const std::vector<ShownPath>& shown, const QString& map,
              const Viewport& viewport, const Theme& theme)
{
    scene.caption = captionOf(result);
    const bool isTree = map != result.layout.embedding;
    const Table& table = pathsOn(result, map)->table;
    const Column& names = table.column("path");
    QPolygonF line;
    for (int row = 0, path = 0; row < table.rowCount(); ++row) {
        line << QPointF(table.column("v1").numbers[row], -table.column("v2").numbers[row]);
        if (line.size() < 4 || (row + 1 < table.rowCount() && names.text(row + 1) == names.text(row)))
            continue;
        QPainterPath arrow;
        arrow.addPolygon(line);
        QLineF barb(line.last(), line[line.size() - 4]);
        barb.setLength(11 / viewport.pxPerUnit);
        barb.setAngle(barb.angle() + 28);
        arrow.moveTo(barb.p2());
        barb.setAngle(barb.angle() - 56);
        arrow.lineTo(barb.p1());
        arrow.lineTo(barb.p2());
        const auto known = std::ranges::find(shown, names.text(row), &ShownPath::name);
        const QRgb own = known != shown.end() ? known->colour : pathColour(path);
        const QColor colour = isTree ? theme.text : QColor(own);
        ++path;
        if (isTree)
            scene.marks.push_back(
                {line.last() - QPointF(0, 15 / viewport.pxPerUnit), Mark::Shape::None, {}, names.text(row)});
        // Names keep clear of the arrow's head.
        if (!isTree)
            scene.marks.push_back({.position = line.last(), .colour = {}, .text = {}, .reach = 8 / viewport.pxPerUnit});
        scene.areas.push_back({.path = arrow,
                               .fill = {},
                               .line = colour,
                               .lineWidthPx = isTree ? 1.5 : 3,
                               .edge = isTree ? theme.card : theme.text});
        scene.marks.push_back(
            {line.first(), Mark::Shape::Ring, colour, {}, Tr::tr("Start of %1").arg(names.text(row))});
        line.clear();
    }
    for (const Fork& fork : forksOn(result, map)) {
        // Trunks are short and close together, so they are left to the legend.
        std::erase_if(scene.marks, [&fork](const Mark& mark) { return mark.text == fork.after; });
        scene.marks.push_back({fork.position,
                               Mark::Shape::Diamond,
                               theme.text,
                               {},
                               Tr::tr("Here part: %1. Click for the genes that lead.").arg(fork.ends)});
    }
    // The root lies on top.
    std::ranges::stable_partition(scene.marks, [](const Mark& mark) { return mark.shape != Mark::Shape::Ring; });
    if (isTree)
        scene.axes = Axes{.x = {Tr::tr("Pseudotime")}, .y = {}};
    else if (!forksOn(result, map).empty())
        scene.key = {{{}, Mark::Shape::Ring, theme.card, Tr::tr("root")},
                     {{}, Mark::Shape::Diamond, theme.text, Tr::tr("branch point")}};
}

std::vector<HoverLine> decodedLines(const Result& result, const QPointF& point, const QString& gene)
{
    constexpr std::ptrdiff_t shown = 5;
    const Analysis* analysis = findAnalysis(result.run.command);
    std::vector<Expectation> genes =
        analysis != nullptr && analysis->decode ? analysis->decode(result, point) : std::vector<Expectation>();
    if (std::ssize(genes) < shown)
        return {};
    std::ranges::partial_sort(genes, genes.begin() + shown, std::greater(), [&gene](const Expectation& each) {
        return each.gene == gene ? HUGE_VAL : (each.perTenThousand + 5) / (each.usual + 5);
    });
    std::vector<HoverLine> lines{{Tr::tr("The model expects here"), Tr::tr("per 10,000")}};
    for (const Expectation& each : std::span(genes).first(shown))
        lines.push_back({each.gene, Tr::tr("%L1 (%L2 × usual)")
                                        .arg(each.perTenThousand, 0, 'f', 1)
                                        .arg(each.perTenThousand / each.usual, 0, 'f', 1)});
    return lines;
}

std::unique_ptr<Gesture> beginPath(CanvasView& view, Document& document, const QString& command, const QPointF& px,
                                   SelectMode mode)
{
    if (findAnalysis(command)->parameter("root") != nullptr) {
        const QString cell = u'#' + QString::number(view.observationAt(px, INFINITY) + 1);
        return std::make_unique<RootGesture>(
            document, mode == SelectMode::Add
                          ? Revision::adding(command, Tr::tr("change the ends"), "edit", "add=" + cell)
                          : Revision::setting(command, Tr::tr("move the root"), {{"root", cell}, {"edit", {}}}));
    }
    return std::make_unique<PathGesture>(view, document, command, px);
}

} // namespace tissuary
