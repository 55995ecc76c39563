#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/document/DataEntry.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// The spots of a section on a canvas: as rings, discs, pies or territories.
class SpotLayer {
public:
    /// What the spots are to show. The diameter is in the scene's units.
    struct Content {
        const DataEntry* entry = nullptr;
        const Colours* colours = nullptr; ///< Null if nothing colours them.
        bool pies = false;
        std::shared_ptr<const PointCloud> cloud;
        QColor background;
        double diameter = 1;
    };

    /// `outlined` is called when territories have been worked out.
    SpotLayer(View& view, const std::function<void()>& outlined) : m_territories(view, outlined) {}

    void setSpots(std::vector<int> observations, std::vector<QPointF> positions, double pitch);
    /// Has the categories drawn as territories, or with null, as spots.
    void outline(const Colours* colours);
    /// The scene must have its slide already.
    void addTo(Scene& scene, const Content& content, const Appearance& appearance, const Viewport& viewport) const;

private:
    WedgeLayer pies(const Content& content, const Viewport& viewport) const;
    void addTerritories(Scene& scene, const Content& content, const Appearance& appearance) const;

    std::vector<int> m_observations;
    std::vector<QPointF> m_positions;
    double m_pitch = 0;
    std::shared_ptr<const PointCloud> m_rings;
    std::shared_ptr<const PointCloud> m_rims;
    std::vector<int> m_outlinedCodes; ///< The categories that `m_territories` are for, or soon will be.
    Latest<std::vector<QPainterPath>> m_territories;
};

} // namespace tissuary
