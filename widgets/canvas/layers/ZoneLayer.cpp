#include "widgets/canvas/layers/ZoneLayer.h"

#include "core/data/Tr.h"
#include "core/regions/RegionPieces.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/layers/RegionLayer.h"

namespace tissuary {

namespace {

/// The parts of the outline with a band on both sides. The rest lies along the edge of the section, or beyond it.
QPainterPath withinTissue(const Shape& outline, const std::vector<Shape>& bands)
{
    const double probe = std::max(outline.bounds().width(), outline.bounds().height()) / 300;
    std::vector<QLineF> parts;
    std::vector<QPointF> probes;
    for (const Ring& ring : outline.rings()) {
        for (std::size_t at = 0; at < ring.size(); ++at) {
            const QLineF side(ring[at], ring[(at + 1) % ring.size()]);
            const double count = std::ceil(side.length() / probe);
            for (int part = 0; part < count; ++part) {
                const QPointF centre =
                    parts.emplace_back(side.pointAt(part / count), side.pointAt((part + 1) / count)).center();
                const QPointF across = QPointF(side.dy(), -side.dx()) * probe / side.length();
                probes.insert(probes.end(), {centre + across, centre - across});
            }
        }
    }
    std::vector<bool> covered(probes.size());
    for (const Shape& band : bands) {
        for (const int inside : band.pointsInside(probes))
            covered[inside] = true;
    }
    QPainterPath path;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        if (!covered[2 * part] || !covered[(2 * part) + 1])
            continue;
        if (path.elementCount() == 0 || path.currentPosition() != parts[part].p1())
            path.moveTo(parts[part].p1());
        path.lineTo(parts[part].p2());
    }
    return path;
}

} // namespace

void ZoneLayer::update(int section)
{
    ResultPtr result = section >= 0 ? m_document.current()->result() : nullptr;
    result =
        result && result->find(result->layout.zones) != nullptr && result->find("edge") != nullptr ? result : nullptr;
    if (std::exchange(m_section, section) == section && m_result == result)
        return;
    m_result = result;
    m_areas.clear();
    m_edge = {};
    if (!result)
        return;
    const QString& name = m_document.current()->dataset->sections[section].name;
    std::vector<Shape> bands;
    for (const Region& zone : regionsIn(result->piece(result->layout.zones))) {
        if (zone.section == name)
            bands.push_back(zone.shape);
    }
    for (const Shape& band : bands)
        m_areas.push_back({withinTissue(band, bands), {}, Qt::white, 1, QColor(0, 0, 0, 60)});
    for (const Region& edge : regionsIn(result->piece("edge"))) {
        if (edge.section == name)
            m_edge = edge.shape;
    }
    if (!m_edge.isEmpty())
        m_areas.push_back({withinTissue(m_edge, bands), {}, QColor(0xffd400), 1.5, QColor(0, 0, 0, 150)});
}

void ZoneLayer::addTo(Scene& scene) const
{
    if (m_areas.empty() || !m_document.appearance().regionsVisible)
        return;
    std::ranges::copy(m_areas, std::back_inserter(scene.areas));
    scene.addCaption(
        Tr::tr("yellow: the edge; white: %L1 µm to each side").arg(m_result->run.parameters["width"].toDouble()));
}

std::unique_ptr<Gesture> ZoneLayer::beginGesture(const QPointF& px) const
{
    if (m_edge.isEmpty() || !m_document.appearance().regionsVisible)
        return nullptr;
    const double um = m_document.current()->dataset->sections[m_section].umPerFullResPx.value_or(1);
    const auto widthAt = [edge = m_edge, um](const QPointF& point) {
        return std::clamp(std::round(nearestSide(edge, point).distance * um / 5) * 5, 5.0, 20000.0);
    };
    const QPointF point = m_view.viewport().toScene(px);
    if (std::abs((nearestSide(m_edge, point).distance * um) - m_result->run.parameters["width"].toDouble()) >
        5 * um / m_view.viewport().pxPerUnit)
        return nullptr;
    return beginLine(
        m_view, px, [widthAt](const QLineF& line) { return Tr::tr("%L1 µm").arg(widthAt(line.p2())); },
        [&document = m_document, widthAt, command = m_result->run.command](const QLineF& line) {
            if (!line.isNull())
                emit document.revisionRequested(Revision::setting(command, Tr::tr("change the width of the margin"),
                                                                  {{"width", widthAt(line.p2())}}));
        });
}

} // namespace tissuary
