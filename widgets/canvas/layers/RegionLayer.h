#pragma once

#include "widgets/canvas/Gestures.h"
#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"

namespace tissuary {

/// The side of a shape that lies nearest to a point. It runs from a corner to the next.
struct NearestSide {
    std::size_t ring = 0;
    std::size_t corner = 0;
    double distance = HUGE_VAL;
};

NearestSide nearestSide(const Shape& shape, const QPointF& point);

/// The regions, rulers and counted points of one section on a canvas: how they look, and the gestures that draw and
/// move them.
class RegionLayer {
public:
    RegionLayer(CanvasView& view, Document& document) : m_view(view), m_document(document) {}

    /// Takes up the regions as they now are. A section of -1 has none.
    void update(int section);
    void addTo(Scene& scene) const;

    /// The region whose outline passes near `px`, or -1.
    int regionAt(const QPointF& px) const;
    /// The same, or else the smallest that holds it.
    int regionAround(const QPointF& px) const;
    /// Null unless the tool in hand draws regions, or `px` is on the outline of the chosen one.
    std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode) const;

private:
    /// Those of the chosen region that are in sight, as ring and corner. None if they are too many to pick from.
    std::vector<std::pair<std::size_t, std::size_t>> handles() const;
    std::unique_ptr<Gesture> beginEdit(const QPointF& px, SelectMode mode) const;
    std::unique_ptr<Gesture> beginMeasuring(const QPointF& px, SelectMode mode) const;
    void addMeasurements(Scene& scene) const;

    struct Outline {
        int region = 0;
        Shape shape;
        QPainterPath path;
    };

    CanvasView& m_view;
    Document& m_document;
    int m_section = -1;
    std::vector<Outline> m_outlines;
};

} // namespace tissuary
