#include "widgets/methods/a2sign/CubeView.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"
#include <QFontMetricsF>
#include <QLabel>
#include <QSlider>
#include <cmath>

namespace tissuary {

CubeView::CubeView(Document& document)
    : CanvasView(document), m_slice(new QSlider(Qt::Horizontal, this)), m_key(makeParagraph({}, "hint"))
{
    m_key->setParent(this);
    m_key->setObjectName("groups");
    m_key->setTextFormat(Qt::RichText);
    m_slice->setObjectName("slice");
    m_slice->setAccessibleName(tr("Slice"));
    connect(m_slice, &QSlider::valueChanged, this, [this] {
        setHeader(tr("Tensor in 3D"), nameOn(m_axis, m_slice->value()));
        redraw();
    });
}

void CubeView::prepare(Changes changes)
{
    constexpr std::size_t mostGenes = 30;
    if (!changes.testAnyFlags(Change::Data | Change::Results))
        return;
    m_tensor = markerTensorOf(document());
    setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::tensor) : nullptr);
    setAdvice(m_tensor ? QString() : markerTensorAdvice());
    m_slice->setVisible(m_tensor != nullptr);
    m_key->setVisible(m_tensor != nullptr && !document().paper());
    setSpots({}, {-0.72, -0.66, 1.44, 1.32});
    m_genes.clear();
    if (!m_tensor) {
        setHeader(tr("Tensor in 3D"), {});
        setControls({});
        return;
    }
    QStringList entries;
    for (const LegendEntry& group : m_tensor->groups)
        entries << QString("<nobr><font color='%1'>◆</font> %2</nobr>")
                       .arg(QColor(group.colour).name(), group.name.toHtmlEscaped());
    m_key->setText(entries.join(" &nbsp; "));
    placeKey();
    std::vector<std::size_t> taken(m_tensor->groups.size());
    for (int gene = 0; gene < std::ssize(m_tensor->genes); ++gene) {
        if (taken[m_tensor->marked[gene]]++ <= mostGenes / taken.size())
            m_genes.emplace_back(gene, ceilingOf(m_tensor->genes[gene].numbers));
    }
    const Control axis =
        choice("slice", tr("Slice"), {{"2", tr("a subject")}, {"0", tr("a group")}, {"1", tr("a gene")}});
    m_axis = axis.shown.value.toInt();
    const QSignalBlocker quiet(m_slice);
    m_slice->setRange(0, sizes()[m_axis] - 1);
    setControls({axis});
    setHeader(tr("Tensor in 3D"), nameOn(m_axis, m_slice->value()));
}

void CubeView::placeKey()
{
    const int heightPx = m_key->heightForWidth(width() - 24);
    m_key->setGeometry(12, height() - 26 - heightPx, width() - 24, heightPx);
    m_key->raise();
}

QMarginsF CubeView::marginsPx() const
{
    return {64, 8, 24, m_key->isHidden() ? 14.0 : 34.0 + m_key->height()};
}

void CubeView::relayout()
{
    placeKey();
    m_slice->setGeometry(12, height() - 24, width() - 24, 20);
    m_slice->raise();
    CanvasView::relayout();
}

std::array<int, 3> CubeView::sizes() const
{
    return {static_cast<int>(m_tensor->groups.size()), static_cast<int>(m_genes.size()),
            static_cast<int>(m_tensor->subjects.size())};
}

QVector3D CubeView::seen(const QVector3D& place) const
{
    const auto [groups, genes, subjects] = sizes();
    const QVector3D share =
        (place + QVector3D(0.5, 0.5, 0.5)) /
        QVector3D(static_cast<float>(groups), static_cast<float>(genes), static_cast<float>(subjects));
    return m_orbit.project({share.x() - 0.5F, 0.5F - share.y(), 0.5F - share.z()});
}

QString CubeView::nameOn(int axis, int place) const
{
    if (axis == 1)
        return m_tensor->genes[m_genes[place].first].name;
    return (axis == 0 ? m_tensor->groups : m_tensor->subjects)[place].name;
}

std::shared_ptr<const PointCloud> CubeView::voxels(const Theme& theme) const
{
    const auto [groups, genes, subjects] = sizes();
    std::vector<std::pair<QVector3D, QRgb>> points;
    for (int at = 0; at < groups * genes * subjects; ++at) {
        const std::array place{at % groups, at / groups % genes, at / groups / genes};
        const auto& [gene, ceiling] = m_genes[place[1]];
        const double value = m_tensor->genes[gene].numbers[m_tensor->slotOf(place[0], place[2])] / ceiling;
        const bool solid = place[m_axis] == m_slice->value();
        // Outside the slice only what is expressed is drawn, so that one can see in.
        if (std::isnan(value) || (!solid && value < 0.25))
            continue;
        const double strength = 0.1 + (0.9 * std::min(1.0, value));
        const QRgb colour = mapColour(ColourMap::Blues, theme.isDark() ? 1 - strength : strength);
        points.emplace_back(
            seen(QVector3D(static_cast<float>(place[0]), static_cast<float>(place[1]), static_cast<float>(place[2]))),
            qRgba(qRed(colour), qGreen(colour), qBlue(colour), solid ? 255 : 45));
    }
    std::ranges::sort(points, {}, [](const auto& point) { return point.first.z(); });
    auto cloud = std::make_shared<PointCloud>();
    for (const auto& [place, colour] : points) {
        cloud->positions.push_back(place.toPointF());
        cloud->colours.push_back(colour);
    }
    return cloud;
}

std::vector<Mark> CubeView::names(const Theme& theme) const
{
    const std::array<int, 3> size = sizes();
    // Of the four edges along an axis, the one that lies furthest toward `outward`.
    const auto onEdge = [&](int axis, int place, const QPointF& outward) {
        std::vector<QPointF> points;
        points.reserve(4);
        for (const auto& [first, second] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
            QVector3D at;
            at[axis] = static_cast<float>(place);
            at[(axis + 1) % 3] = static_cast<float>(first * size[(axis + 1) % 3]) - 0.5F;
            at[(axis + 2) % 3] = static_cast<float>(second * size[(axis + 2) % 3]) - 0.5F;
            points.push_back(seen(at).toPointF());
        }
        return std::ranges::max(points, {},
                                [&outward](const QPointF& point) { return QPointF::dotProduct(point, outward); });
    };
    const double unitsPerPx = 1 / viewport().pxPerUnit;
    const QFontMetricsF metrics(interfaceFont(12, QFont::DemiBold));
    std::vector<Mark> marks;
    double freeFrom = -HUGE_VAL;
    for (int gene = 0; gene < size[1]; ++gene) {
        const QPointF at = onEdge(1, gene, {-1, 0});
        if (at.y() < freeFrom)
            continue;
        freeFrom = at.y() + (13 * unitsPerPx);
        marks.push_back(
            {.position = at,
             .colour = theme.text,
             .text = nameOn(1, gene),
             .labelledAt = at - QPointF((6 + (metrics.horizontalAdvance(nameOn(1, gene)) / 2)) * unitsPerPx, 0)});
    }
    for (int group = 0; group < size[0]; ++group)
        marks.push_back({onEdge(0, group, {0, 1}),
                         Mark::Shape::Diamond,
                         QColor(m_tensor->groups[group].colour),
                         {},
                         nameOn(0, group)});
    return marks;
}

Scene CubeView::describe(const Theme& theme) const
{
    if (!m_tensor)
        return {};
    const std::array<int, 3> size = sizes();
    const auto slice = [&](int axis, float at) {
        QPolygonF corners;
        for (const auto& [first, second] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}, {0, 0}}) {
            QVector3D place;
            place[axis] = at;
            place[(axis + 1) % 3] = static_cast<float>(first * size[(axis + 1) % 3]) - 0.5F;
            place[(axis + 2) % 3] = static_cast<float>(second * size[(axis + 2) % 3]) - 0.5F;
            corners << seen(place).toPointF();
        }
        QPainterPath path;
        path.addPolygon(corners);
        return path;
    };
    Scene scene{.points = PointLayer{voxels(theme), 1.15 / std::max(16, std::ranges::max(size))}};
    scene.marks = names(theme);
    for (int axis = 0; axis < 3; ++axis) {
        for (const float end : {-0.5F, static_cast<float>(size[axis]) - 0.5F})
            scene.areas.push_back({slice(axis, end), Qt::transparent, theme.border, 1});
    }
    const QVector3D beside(1.1F * static_cast<float>(size[0]), 1.07F * static_cast<float>(size[1]),
                           0.5F * static_cast<float>(size[2]));
    scene.marks.push_back(
        {seen(beside - QVector3D(0.5, 0.5, 0.5)).toPointF(), Mark::Shape::None, theme.muted, tr("subjects")});
    scene.areas.push_back({slice(m_axis, static_cast<float>(m_slice->value())), Qt::transparent, theme.accent, 1.5});
    return scene;
}

Legend CubeView::legend() const
{
    return {.title = subtitle(),
            .unit = tr("of each gene's 95th percentile"),
            .scale = ColourScale{.map = ColourMap::Blues},
            .entries = m_tensor ? m_tensor->groups : std::vector<LegendEntry>()};
}

std::unique_ptr<Gesture> CubeView::beginGesture(const QPointF& px, SelectMode /*mode*/)
{
    return beginOrbit(*this, px, m_orbit, [this] { redraw(); });
}

std::optional<Table> CubeView::table() const
{
    return m_tensor->result->piece("tensor").table;
}

} // namespace tissuary
