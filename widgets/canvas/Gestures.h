#pragma once

#include "core/regions/Shape.h"
#include "widgets/document/Document.h"

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace tissuary {

class CanvasView;

/// What a press of the mouse goes on to do. It changes the document only as it ends, so dropping it undoes it.
class Gesture {
public:
    Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)
    virtual ~Gesture() = default;

    virtual void move(const QPointF& px) = 0;
    /// Returns whether it is now complete. One that is not goes on to the next click.
    virtual bool release(const QPointF& px) = 0;
    /// Acts on what has been done. It comes when the gesture is complete, or on Enter or a double click.
    virtual void finish() = 0;
    virtual void paint(QPainter& /*painter*/) const {}
};

/// A gesture that lasts while the button is held. One that never strays from its place is a click.
class Drag : public Gesture {
public:
    Drag(CanvasView& view, const QPointF& px, SelectMode mode);

    void move(const QPointF& px) final;
    bool release(const QPointF& px) final;
    void finish() final;

protected:
    virtual void dragTo(const QPointF& px) = 0;
    virtual void drop() {}
    virtual void click();

    CanvasView& view() const { return m_view; }
    SelectMode mode() const { return m_mode; }
    /// In the scene.
    QPointF start() const { return m_start; }
    QPointF pointerPx() const { return m_pointerPx; }

private:
    CanvasView& m_view;
    QPointF m_start;
    QPointF m_startPx;
    QPointF m_pointerPx;
    SelectMode m_mode;
    bool m_dragging = false;
};

/// What becomes of a drawn shape, which is in the scene's units.
struct ShapeUse {
    QColor colour;
    std::function<QString(const Shape&)> describe; ///< Shown beside the pointer while drawing.
    std::function<void(const Shape&)> take;
};

/// The brush keeps its size on screen, and so follows the zoom.
constexpr double brushRadiusPx = 16;

std::unique_ptr<Gesture> beginPan(CanvasView& view, const QPointF& px);
/// Tools that draw no shape of their own give a lasso.
std::unique_ptr<Gesture> beginShape(CanvasView& view, Tool tool, const QPointF& px, SelectMode mode, ShapeUse use);
/// A straight line, in the scene's units.
std::unique_ptr<Gesture> beginLine(CanvasView& view, const QPointF& px, std::function<QString(const QLineF&)> describe,
                                   std::function<void(const QLineF&)> take);

QPainterPath toPath(const Shape& shape);

} // namespace tissuary
