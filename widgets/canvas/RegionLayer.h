#pragma once

#include "widgets/canvas/Gestures.h"
#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"

namespace tissuary {

/// The regions of one section on a canvas: how they look, and the gestures that draw and move them.
class RegionLayer {
public:
    RegionLayer(CanvasView& view, Document& document) : m_view(view), m_document(document) {}

    /// Takes up the regions as they now are. A section of -1 has none.
    void update(int section);
    void addTo(Scene& scene) const;

    /// The region whose outline passes near `px`, or -1.
    int regionAt(const QPointF& px) const;
    /// Null unless the tool in hand draws regions, or `px` is on the outline of the chosen one.
    std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode) const;

private:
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
