#include "widgets/canvas/Gestures.h"

#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/rendering/ScenePainter.h"
#include <QPainter>
#include <numbers>

namespace tissuary {
namespace {

class Pan final : public Drag {
public:
    Pan(CanvasView& view, const QPointF& px) : Drag(view, px, SelectMode::Replace) {}

private:
    void dragTo(const QPointF& px) override
    {
        Viewport viewport = view().viewport();
        viewport.pin(start(), px);
        view().setViewport(viewport);
    }
};

void paintShape(QPainter& painter, const CanvasView& view, const Shape& shape, const Ring& trail, const ShapeUse& use,
                const QPointF& pointerPx)
{
    const QTransform toPx = view.viewport().sceneToPx();
    QPainterPath path = toPath(shape);
    QColor fill = use.colour;
    fill.setAlpha(60);
    painter.fillPath(toPx.map(path), fill);
    path.addPolygon(QList<QPointF>(trail.begin(), trail.end()));
    for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(use.colour, 2)})
        painter.strokePath(toPx.map(path), pen);
    if (!shape.isEmpty())
        paintNote(painter, use.describe(shape), pointerPx + QPointF(18, 18), view.size(), Theme::current());
}

/// A rectangle, an ellipse, a freehand outline or a stroke of the brush.
class DrawnShape final : public Drag {
public:
    DrawnShape(CanvasView& view, Tool tool, const QPointF& px, SelectMode mode, ShapeUse use)
        : Drag(view, px, mode), m_tool(tool), m_use(std::move(use)), m_trail{start()}
    {
        if (tool == Tool::Brush)
            dragTo(px);
    }

    void paint(QPainter& painter) const override
    {
        paintShape(painter, view(), m_shape, m_tool == Tool::Brush ? Ring() : m_trail, m_use, pointerPx());
    }

private:
    /// The rectangle or ellipse from the start to `px`, upright on the screen however the scene is turned.
    Ring spanned(const QPointF& px) const
    {
        const QRectF box(view().viewport().sceneToPx().map(start()), px);
        Ring ring{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
        if (m_tool == Tool::Ellipse) {
            ring.resize(120);
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(ring.size());
                ring[i] = box.center() + (QPointF(box.width() * std::cos(angle), box.height() * std::sin(angle)) / 2);
            }
        }
        for (QPointF& point : ring)
            point = view().viewport().toScene(point);
        return ring;
    }

    void dragTo(const QPointF& px) override
    {
        if (m_tool == Tool::Rectangle || m_tool == Tool::Ellipse) {
            m_shape = Shape::ofOutline(spanned(px));
            return;
        }
        const QPointF last = m_trail.back();
        m_trail.push_back(view().viewport().toScene(px));
        m_shape =
            m_tool == Tool::Brush
                ? m_shape.united(Shape::ofStroke({last, m_trail.back()}, brushRadiusPx / view().viewport().pxPerUnit))
                : Shape::ofOutline(m_trail);
    }

    void drop() override { m_use.take(m_shape); }

    void click() override
    {
        if (m_tool == Tool::Brush)
            drop();
        else
            Drag::click();
    }

    Tool m_tool;
    ShapeUse m_use;
    Ring m_trail;
    Shape m_shape;
};

/// A corner for each click, until one falls on the first.
class DrawnPolygon final : public Gesture {
public:
    DrawnPolygon(CanvasView& view, const QPointF& px, ShapeUse use)
        : m_view(view), m_use(std::move(use)), m_pointerPx(px)
    {
    }

    void move(const QPointF& px) override { m_pointerPx = px; }

    bool release(const QPointF& px) override
    {
        m_pointerPx = px;
        if (m_corners.size() >= 3 && QLineF(m_view.viewport().sceneToPx().map(m_corners.front()), px).length() < 7)
            return true;
        m_corners.push_back(m_view.viewport().toScene(px));
        return false;
    }

    void finish() override { m_use.take(Shape::ofOutline(m_corners)); }

    void paint(QPainter& painter) const override
    {
        Ring corners = m_corners;
        corners.push_back(m_view.viewport().toScene(m_pointerPx));
        paintShape(painter, m_view, Shape::ofOutline(corners), corners, m_use, m_pointerPx);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(m_use.colour);
        for (const QPointF& corner : m_corners)
            painter.drawEllipse(m_view.viewport().sceneToPx().map(corner), 3.5, 3.5);
    }

private:
    CanvasView& m_view;
    ShapeUse m_use;
    Ring m_corners;
    QPointF m_pointerPx;
};

class Line final : public Drag {
public:
    Line(CanvasView& view, const QPointF& px, std::function<QString(const QLineF&)> describe,
         std::function<void(const QLineF&)> take)
        : Drag(view, px, SelectMode::Replace), m_line(start(), start()), m_describe(std::move(describe)),
          m_take(std::move(take))
    {
    }

    void paint(QPainter& painter) const override
    {
        paintSegment(painter, {m_line, m_describe(m_line)}, view().viewport(), Theme::current());
    }

private:
    void dragTo(const QPointF& px) override { m_line.setP2(view().viewport().toScene(px)); }
    void drop() override { m_take(m_line); }
    void click() override { drop(); }

    QLineF m_line;
    std::function<QString(const QLineF&)> m_describe;
    std::function<void(const QLineF&)> m_take;
};

} // namespace

Drag::Drag(CanvasView& view, const QPointF& px, SelectMode mode)
    : m_view(view), m_start(view.viewport().toScene(px)), m_startPx(px), m_pointerPx(px), m_mode(mode)
{
}

void Drag::move(const QPointF& px)
{
    m_dragging = m_dragging || (px - m_startPx).manhattanLength() > 4;
    if (std::exchange(m_pointerPx, px) != px && m_dragging)
        dragTo(px);
}

bool Drag::release(const QPointF& px)
{
    move(px);
    return true;
}

void Drag::finish()
{
    if (m_dragging)
        drop();
    else
        click();
}

void Drag::click()
{
    m_view.clickAt(m_pointerPx, m_mode);
}

std::unique_ptr<Gesture> beginPan(CanvasView& view, const QPointF& px)
{
    return std::make_unique<Pan>(view, px);
}

std::unique_ptr<Gesture> beginShape(CanvasView& view, Tool tool, const QPointF& px, SelectMode mode, ShapeUse use)
{
    if (tool == Tool::Polygon)
        return std::make_unique<DrawnPolygon>(view, px, std::move(use));
    return std::make_unique<DrawnShape>(view, tool, px, mode, std::move(use));
}

std::unique_ptr<Gesture> beginLine(CanvasView& view, const QPointF& px, std::function<QString(const QLineF&)> describe,
                                   std::function<void(const QLineF&)> take)
{
    return std::make_unique<Line>(view, px, std::move(describe), std::move(take));
}

QPainterPath toPath(const Shape& shape)
{
    QPainterPath path;
    for (const Ring& ring : shape.rings()) {
        path.addPolygon(QList<QPointF>(ring.begin(), ring.end()));
        path.closeSubpath();
    }
    return path;
}

} // namespace tissuary
