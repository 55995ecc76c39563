#pragma once

#include "core/data/Section.h"
#include "core/numerics/spatial/Plane.h"
#include "core/regions/Contours.h"
#include <QLineF>

namespace tissuary {

/// The ground that a section's spots or cells stand on, where each place belongs to the nearest of them.
class Ground {
public:
    /// The section has positions.
    Ground(const Section& section, Workers& workers);

    /// The side of the square that each has to itself, on average.
    double spacing() const { return m_spacing; }
    /// Beyond this, a place is too far from one to be sure of any tissue.
    double reach() const { return (m_onLattice ? 1.5 : 3.0) * m_spacing; }
    Shape tissue() const;

    /// Where those with a flag prevail. It reaches past the tissue. Single cells of the other kind make no hole, and
    /// strays no island.
    Shape territoryOf(const std::vector<bool>& flags) const;

private:
    std::vector<QPointF> m_positions;
    bool m_onLattice;
    double m_spacing;
    double m_blur;
    Lattice m_lattice;
    std::vector<int> m_nearest;
    std::vector<float> m_distances;
};

PlanePoints planePointsOf(const std::vector<QPointF>& points);

/// From each point to the nearest of `lines`, of which there is at least one.
std::vector<float> distancesTo(const std::vector<QLineF>& lines, const std::vector<QPointF>& points, Workers& workers);

} // namespace tissuary
