#include "widgets/canvas/Gestures.h"

#include "widgets/canvas/CanvasView.h"
#include "widgets/theme/Theme.h"

#include <QPainter>

namespace tissuary {
namespace {

/// A press that never strays from its place is a click, whatever the tool.
class Drag : public Gesture {
public:
    Drag(CanvasView& view, const QPointF& px, SelectMode mode) : m_view(view), m_startPx(px), m_mode(mode) {}

    void move(const QPointF& px) final
    {
        m_dragging = m_dragging || (px - m_startPx).manhattanLength() > 4;
        if (m_dragging)
            dragTo(px);
    }

    void release(const QPointF& px) final
    {
        move(px);
        if (m_dragging)
            drop();
        else
            m_view.clickAt(px, m_mode);
    }

protected:
    virtual void dragTo(const QPointF& px) = 0;
    virtual void drop() {}

    CanvasView& view() const { return m_view; }
    SelectMode mode() const { return m_mode; }

private:
    CanvasView& m_view;
    QPointF m_startPx;
    SelectMode m_mode;
    bool m_dragging = false;
};

class Pan final : public Drag {
public:
    Pan(CanvasView& view, const QPointF& px) : Drag(view, px, SelectMode::Replace), m_held(view.viewport().toScene(px))
    {
    }

private:
    void dragTo(const QPointF& px) override
    {
        Viewport viewport = view().viewport();
        viewport.pin(m_held, px);
        view().setViewport(viewport);
    }

    QPointF m_held;
};

class Lasso final : public Drag {
public:
    Lasso(CanvasView& view, const QPointF& px, SelectMode mode)
        : Drag(view, px, mode), m_outline{view.viewport().toScene(px)}
    {
    }

    void paint(QPainter& painter) const override
    {
        const QPolygonF outline = view().viewport().sceneToPx().map(m_outline);
        QColor fill = Theme::current().accent;
        fill.setAlpha(40);
        painter.setPen(QPen(Qt::white, 3));
        painter.setBrush(fill);
        painter.drawPolygon(outline, Qt::WindingFill);
        painter.setPen(QPen(Theme::current().accent, 1.5));
        painter.drawPolyline(outline);
    }

private:
    void dragTo(const QPointF& px) override { m_outline << view().viewport().toScene(px); }
    void drop() override { view().selectInside(m_outline, mode()); }

    QPolygonF m_outline;
};

} // namespace

std::unique_ptr<Gesture> beginGesture(CanvasView& view, Tool tool, const QPointF& px, Qt::KeyboardModifiers modifiers)
{
    const SelectMode mode = selectMode(modifiers);
    if (tool == Tool::Move && mode == SelectMode::Replace)
        return std::make_unique<Pan>(view, px);
    return std::make_unique<Lasso>(view, px, mode);
}

} // namespace tissuary
