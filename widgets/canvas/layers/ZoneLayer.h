#pragma once

#include "core/regions/Region.h"
#include "widgets/canvas/Gestures.h"
#include "widgets/canvas/Scene.h"

namespace tissuary {

/// The bands of the current result in one section, whose outer lines can be dragged.
class ZoneLayer {
public:
    ZoneLayer(CanvasView& view, Document& document) : m_view(view), m_document(document) {}

    /// A section of -1 has none.
    void update(int section);
    void addTo(Scene& scene) const;
    /// Null unless `px` is on such a line.
    std::unique_ptr<Gesture> beginGesture(const QPointF& px) const;

private:
    CanvasView& m_view;
    Document& m_document;
    ResultPtr m_result;
    int m_section = -1;
    std::vector<Area> m_areas;
    Shape m_edge;
};

} // namespace tissuary
