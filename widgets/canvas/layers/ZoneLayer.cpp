#include "widgets/canvas/layers/ZoneLayer.h"

#include "core/data/Tr.h"
#include "core/regions/RegionPieces.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/layers/RegionLayer.h"

namespace tissuary {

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
    for (const Region& zone : regionsIn(result->piece(result->layout.zones))) {
        if (zone.section == name)
            m_areas.push_back({toPath(zone.shape), {}, Qt::white, 1.2, QColor(0, 0, 0, 150)});
    }
    for (const Region& edge : regionsIn(result->piece("edge"))) {
        if (edge.section == name)
            m_edge = edge.shape;
    }
    if (!m_edge.isEmpty())
        m_areas.push_back({toPath(m_edge), {}, QColor(0xffd400), 2, QColor(0, 0, 0, 150)});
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
