#pragma once

#include "widgets/canvas/CanvasView.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// A small picture of the whole slide in a corner of a view, marked with what is on screen. A click goes there.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(CanvasView& view, const Document& document);

    /// Where the overview shows a point of the scene.
    QPointF toPx(const QPointF& point) const { return m_viewport.sceneToPx().map(point); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();

    CanvasView& m_view;
    const Document& m_document;
    SlideLayer m_layer;
    Latest<QImage> m_thumbnail;
    Viewport m_viewport;
};

} // namespace tissuary
