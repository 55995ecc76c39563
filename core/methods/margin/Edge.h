#pragma once

#include "core/methods/Analysis.h"
#include "core/regions/Territory.h"

namespace tissuary::margin {

/// `regions`, `class`, `from` and `region`, which say what has the edge.
std::vector<Parameter> edgeParameters(bool revisable);

/// The edge of a region or a group in one section, where there is tissue beyond it. Shapes are in full-resolution
/// pixels.
class Edge {
public:
    /// `earlier` takes the place of the input's group. Throws InputError.
    Edge(const AnalysisInput& input, const Section& section, const std::optional<Shape>& earlier, Workers& workers,
         Progress& progress);

    bool exists() const { return !m_lines.empty(); }
    const Shape& inside() const { return m_inside; }
    const Shape& tissue() const { return m_tissue; }
    /// Unset for a section with no spots.
    const std::optional<Ground>& ground() const { return m_ground; }

    /// In microns, negative inside. Needs an edge.
    std::vector<float> distancesOf(const std::vector<QPointF>& points, Workers& workers) const;

private:
    void findLines(double probe, bool all);

    double m_um;
    std::optional<Ground> m_ground;
    Shape m_inside;
    Shape m_tissue;
    std::vector<QLineF> m_lines;
};

/// What the input says has the edge, for a title. Empty if it names nothing.
QString edgeName(const AnalysisInput& input);

} // namespace tissuary::margin
