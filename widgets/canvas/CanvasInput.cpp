#include "widgets/canvas/CanvasInput.h"

#include "widgets/canvas/CanvasView.h"
#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace tissuary {

CanvasInput::CanvasInput(CanvasView& view, Document& document, QWidget& overlay)
    : QObject(&view), m_view(view), m_document(document), m_overlay(overlay)
{
    view.setMouseTracking(true);
    view.setFocusPolicy(Qt::StrongFocus);
    view.installEventFilter(this);
}

void CanvasInput::reset()
{
    m_gesture.reset();
    setSpaceHeld(m_spaceHeld);
}

bool CanvasInput::paint(QPainter& painter) const
{
    if (m_gesture)
        m_gesture->paint(painter);
    const bool brush = m_pointerPx && m_document.tools().tool == Tool::Brush && !m_spaceHeld;
    if (brush) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 1)}) {
            painter.setPen(pen);
            painter.drawEllipse(*m_pointerPx, brushRadiusPx, brushRadiusPx);
        }
    }
    return m_gesture || m_pan || brush;
}

bool CanvasInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        handle(*mouse);
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        handle(*wheel);
    } else if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
               pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        m_view.zoom(1 + pinch->value(), pinch->position());
    } else if (auto* key = dynamic_cast<QKeyEvent*>(event); key == nullptr || !handle(*key)) {
        if (event->type() == QEvent::FocusOut)
            setSpaceHeld(false);
        if (event->type() == QEvent::Leave) {
            m_pointerPx.reset();
            m_document.setHovered(-1);
            m_overlay.update();
        }
        return false;
    }
    m_overlay.update();
    event->accept();
    return true;
}

void CanvasInput::finishGesture()
{
    // Taken first, because what it does may lead to a reset.
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    gesture->finish();
}

void CanvasInput::handle(const QMouseEvent& event)
{
    const QPointF px = event.position();
    m_pointerPx = px;
    if (event.type() == QEvent::MouseMove) {
        if (Gesture* gesture = m_pan ? m_pan.get() : m_gesture.get())
            gesture->move(px);
        else if (const Tool tool = m_document.tools().tool;
                 tool == Tool::Move || tool == Tool::Lasso || tool == Tool::Path)
            m_document.setHovered(m_view.observationAt(px));
        else
            m_document.setHovered(-1);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (m_pan)
            std::exchange(m_pan, nullptr)->release(px);
        else if (m_gesture && event.button() == Qt::LeftButton && m_gesture->release(px))
            finishGesture();
    } else if (event.button() == Qt::MiddleButton || m_spaceHeld) {
        m_pan = beginPan(m_view, px);
    } else if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonDblClick &&
               m_document.tools().tool == Tool::Polygon) {
        if (m_gesture)
            finishGesture();
    } else if (event.button() == Qt::LeftButton && !m_gesture) {
        m_gesture = m_view.beginGesture(px, selectMode(event.modifiers()));
    }
}

void CanvasInput::handle(const QWheelEvent& event)
{
    const double notches = event.angleDelta().y() / 120.0;
    if (event.modifiers().testFlag(Qt::ControlModifier))
        m_document.setAppearance(&Appearance::spotOpacity,
                                 std::clamp(m_document.appearance().spotOpacity + (0.1 * notches), 0.0, 1.0));
    else
        m_view.zoom(std::pow(1.25, notches), event.position());
}

bool CanvasInput::handle(QKeyEvent& event)
{
    static const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event.key();
    const QPointF middle = QRectF(m_view.rect()).center();
    // Esc abandons the gesture before it can reach the window's shortcut.
    if (event.type() == QEvent::ShortcutOverride)
        return key == Qt::Key_Escape && m_gesture;
    if (key == Qt::Key_Space) {
        if (!event.isAutoRepeat())
            setSpaceHeld(event.type() == QEvent::KeyPress);
        return true;
    }
    if (event.type() != QEvent::KeyPress)
        return false;
    if (key == Qt::Key_Escape && m_gesture) {
        m_gesture.reset();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_gesture) {
        finishGesture();
    } else if (arrows.contains(key)) {
        Viewport viewport = m_view.viewport();
        viewport.centre = viewport.toScene(middle + (60 * arrows[key]));
        m_view.setViewport(viewport);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_view.zoom(key == Qt::Key_Minus ? 0.8 : 1.25, middle);
    } else {
        return false;
    }
    return true;
}

void CanvasInput::setSpaceHeld(bool held)
{
    m_spaceHeld = held;
    const Qt::CursorShape toolCursor = m_document.tools().tool == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor;
    m_view.setCursor(held ? Qt::OpenHandCursor : toolCursor);
}

} // namespace tissuary
