#include "widgets/canvas/layers/NucleiLayer.h"

#include "core/data/Tr.h"
#include "widgets/document/RegionEdits.h"

namespace tissuary {

QPolygonF polygonOf(std::span<const float> corners, const Affine& map)
{
    QPolygonF polygon;
    polygon.reserve(std::ssize(corners) / 2);
    for (std::size_t at = 0; at < corners.size() && !std::isnan(corners[at]); at += 2)
        polygon << map.map({corners[at], corners[at + 1]});
    return polygon;
}

void NucleiLayer::update(const DataEntry* entry, int section)
{
    const ResultPtr result = section >= 0 ? entry->result(&ResultLayout::nuclei) : nullptr;
    const std::tuple source(result, section, result ? scanInUse(*entry, section).slideToFullRes() : Affine());
    if (std::exchange(m_source, source) == source)
        return;
    m_placed.clear();
    if (!result)
        return;
    m_um = entry->dataset->sections[section].umPerFullResPx.value_or(1);
    m_placed.request(
        [result, name = entry->dataset->sections[section].name, toFullRes = std::get<Affine>(source), um = m_um] {
            SectionNuclei nuclei(*result, name, toFullRes);
            const DensityMap density(nuclei.centres, 30 / um);
            return Placed{std::move(nuclei),
                          Outlines::of(result->piece(result->layout.nuclei).arrays).value_or(Outlines()), density};
        });
}

void NucleiLayer::addTo(Scene& scene, const Viewport& viewport) const
{
    constexpr std::size_t mostOutlines = 9000;
    const Placed* placed = m_placed.value();
    if (placed == nullptr || placed->nuclei.centres.empty())
        return;
    const SectionNuclei& nuclei = placed->nuclei;
    const QRectF sight = viewport.visibleRect().adjusted(-10 / m_um, -10 / m_um, 10 / m_um, 10 / m_um);
    std::vector<int> seen;
    const bool large = viewport.pxPerUnit / m_um >= 0.6;
    for (int at = 0; large && at < std::ssize(nuclei.centres) && seen.size() <= mostOutlines; ++at) {
        if (const QPointF& centre = nuclei.centres[at]; centre.y() > sight.top() && centre.y() < sight.bottom() &&
                                                        centre.x() > sight.left() && centre.x() < sight.right())
            seen.push_back(at);
    }
    if (!large || seen.size() > mostOutlines) {
        scene.rasters.push_back(placed->density.raster);
        scene.addCaption(Tr::tr("nuclei: purple is few, pale yellow %L1 per mm²")
                             .arg(qRound(placed->density.highest * 1e4 / m_um / m_um) * 100));
        return;
    }
    for (const int at : seen) {
        const QRgb ofClass = nuclei.positive.empty() || nuclei.positive[at] ? 0xffff2020 : 0xff1060ff;
        scene.polygons.push_back({polygonOf(placed->outlines.corners(nuclei.rows[at]), std::get<Affine>(m_source)), 0,
                                  nuclei.positive.empty() ? 0xff30ff60 : ofClass});
    }
    if (!nuclei.positive.empty())
        scene.addCaption(Tr::tr("red nuclei are positive"));
}

} // namespace tissuary
