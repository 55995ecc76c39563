#pragma once

#include "core/data/tissue/Outlines.h"
#include "widgets/canvas/DensityMap.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/document/RegionMeasures.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// The nuclei that were detected in a section: outlines at high power, and their density at low.
class NucleiLayer {
public:
    /// `placed` is called when they are ready.
    NucleiLayer(View& view, const std::function<void()>& placed) : m_placed(view, placed) {}

    /// `entry` may be null, and `section` -1.
    void update(const DataEntry* entry, int section);
    void addTo(Scene& scene, const Viewport& viewport) const;

private:
    struct Placed {
        SectionNuclei nuclei;
        Outlines outlines;
        DensityMap density;
    };

    std::tuple<ResultPtr, int, Affine> m_source;
    double m_um = 1;
    Latest<Placed> m_placed;
};

/// The first ring of those corners.
QPolygonF polygonOf(std::span<const float> corners, const Affine& map = {});

} // namespace tissuary
