#include "widgets/canvas/layers/SpotLayer.h"

#include "widgets/canvas/Clouds.h"
#include "widgets/canvas/Territories.h"
#include <cmath>

namespace tissuary {
namespace {

/// Below this, a pie cannot be read, and a spot shows the colour of its leading part.
constexpr double smallestPiePx = 7;
constexpr std::size_t mostTerritories = 100;

/// Stands out against pink and purple.
constexpr QRgb ringColour = 0xff12d6c0;

} // namespace

void SpotLayer::setSpots(std::vector<int> observations, std::vector<QPointF> positions, double pitch)
{
    if (m_rings && positions == m_positions && observations == m_observations)
        return;
    m_observations = std::move(observations);
    m_positions = std::move(positions);
    m_pitch = pitch;
    const auto allIn = [this](QRgb colour) {
        return std::make_shared<PointCloud>(PointCloud{m_positions, std::vector(m_positions.size(), colour)});
    };
    m_rings = allIn(ringColour);
    m_rims = allIn(qRgb(255, 255, 255));
    outline(nullptr);
}

void SpotLayer::outline(const Colours* colours)
{
    std::vector<int> codes;
    if (colours != nullptr && !colours->codes.empty() && colours->legend.entries.size() <= mostTerritories) {
        for (const int observation : m_observations)
            codes.push_back(colours->codes[observation]);
    }
    if (std::exchange(m_outlinedCodes, codes) == codes)
        return;
    m_territories.clear();
    if (!codes.empty()) {
        m_territories.request([positions = m_positions, codes, count = static_cast<int>(colours->legend.entries.size()),
                               pitch = m_pitch] { return territories(positions, codes, count, pitch); });
    }
}

WedgeLayer SpotLayer::pies(const Content& content, const Viewport& viewport) const
{
    const Table& shares = content.entry->piece(&ResultLayout::shares)->table;
    WedgeLayer layer{{}, 0.88 * content.diameter};
    const QRectF visible =
        viewport.visibleRect().adjusted(-layer.diameter, -layer.diameter, layer.diameter, layer.diameter);
    for (std::size_t spot = 0; spot < m_observations.size(); ++spot) {
        const int observation = m_observations[spot];
        if (!visible.contains(m_positions[spot]) || content.colours->codes[observation] < 0)
            continue;
        const bool lit = content.entry->isLit(observation);
        double from = 0;
        double to = 0;
        for (int part = 0; part < shares.columnCount(); ++part) {
            to += shares.columns[part].numbers[observation];
            // A sliver under a pixel wide joins the next wedge.
            if ((to - from) * content.diameter * viewport.pxPerUnit < 0.15)
                continue;
            const QRgb colour = content.colours->legend.entries[part].colour;
            layer.wedges.push_back({m_positions[spot], from, to, lit ? colour : faded(colour, content.background)});
            from = to;
        }
        if (from > 0)
            layer.wedges.back().to = to;
    }
    return layer;
}

void SpotLayer::addTerritories(Scene& scene, const Content& content, const Appearance& appearance) const
{
    const Colours& colours = *content.colours;
    const DataEntry& entry = *content.entry;
    // A territory is lit if all its spots are. Lit spots that make up no whole territory are drawn by themselves.
    std::vector<bool> whole(colours.legend.entries.size(), true);
    for (const int observation : m_observations) {
        if (colours.codes[observation] >= 0 && !entry.isLit(observation))
            whole[colours.codes[observation]] = false;
    }
    const std::vector<QPainterPath>& paths = *m_territories.value();
    for (std::size_t code = 0; code < std::min(paths.size(), whole.size()); ++code) {
        const bool lit = whole[code];
        Area area{paths[code], {}, colours.legend.entries[code].colour, lit ? 2.0 : 1.0};
        if (appearance.filled) {
            area.fill = lit ? area.line : content.background;
            // With no stain to keep in sight, pale fills would only be hard to tell apart.
            const double strength = scene.slide ? 0.3 : 0.75;
            area.fill.setAlphaF(static_cast<float>((lit ? strength : 0.4) * appearance.spotOpacity));
        }
        area.line.setAlphaF(static_cast<float>(std::min(1.0, (lit ? 2 : 0.6) * appearance.spotOpacity)));
        scene.areas.push_back(area);
    }
    auto stray = std::make_shared<PointCloud>();
    for (std::size_t spot = 0; !entry.selection.isEmpty() && spot < m_observations.size(); ++spot) {
        const int observation = m_observations[spot];
        if (entry.isLit(observation) && (colours.codes[observation] < 0 || !whole[colours.codes[observation]])) {
            stray->positions.push_back(m_positions[spot]);
            stray->colours.push_back(colours.rgb[observation]);
        }
    }
    scene.points->cloud = stray;
}

void SpotLayer::addTo(Scene& scene, const Content& content, const Appearance& appearance,
                      const Viewport& viewport) const
{
    if (content.pies && appearance.filled && content.diameter * viewport.pxPerUnit >= smallestPiePx) {
        scene.pies = pies(content, viewport);
        scene.pies->opacity = appearance.spotOpacity;
        // A white rim sets pink and purple wedges off from the stain.
        scene.points = PointLayer{m_rims, scene.pies->diameter * 1.14, true, false, appearance.spotOpacity};
        return;
    }
    // Uncoloured spots are rings, which leave the stain to be seen.
    const bool selecting = content.entry != nullptr && !content.entry->selection.isEmpty();
    const bool plain = content.colours == nullptr && !selecting && scene.slide;
    const bool filled = appearance.filled && !plain;
    scene.points = PointLayer{plain ? m_rings : content.cloud, content.diameter, filled, appearance.outlined || !filled,
                              appearance.spotOpacity};
    if (content.colours != nullptr && m_territories.value() != nullptr)
        addTerritories(scene, content, appearance);
}

} // namespace tissuary
