#pragma once

#include "widgets/canvas/Gestures.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace tissuary {

/// Turns the mouse, the keys and the trackpad over a canvas into moves of its camera and into gestures.
class CanvasInput : public QObject {
public:
    /// `overlay` is repainted whenever what `paint` draws has changed.
    CanvasInput(CanvasView& view, Document& document, QWidget& overlay);

    /// Drops the gesture in progress, and takes up the tool that is in hand.
    void reset();
    /// Unset while the pointer is elsewhere.
    std::optional<QPointF> pointerPx() const { return m_pointerPx; }
    /// Draws the gesture in progress, or the brush. Returns whether there was anything to draw.
    bool paint(QPainter& painter) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handle(const QMouseEvent& event);
    void handle(const QWheelEvent& event);
    bool handle(QKeyEvent& event);
    void finishGesture();
    void setSpaceHeld(bool held);

    CanvasView& m_view;
    Document& m_document;
    QWidget& m_overlay;
    std::unique_ptr<Gesture> m_gesture;
    std::unique_ptr<Gesture> m_pan; ///< With Space or the middle button, even in the middle of another gesture.
    std::optional<QPointF> m_pointerPx;
    bool m_spaceHeld = false;
};

} // namespace tissuary
