#include "widgets/canvas/CanvasView.h"

#include "widgets/canvas/Gestures.h"
#include "widgets/canvas/HoverCard.h"
#include "widgets/canvas/ScenePainter.h"
#include "widgets/canvas/VtkCanvas.h"
#include "widgets/theme/Palettes.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>
#include <numeric>

namespace tissuary {

CanvasView::CanvasView(Document& document)
    : View(document), m_canvas(new VtkCanvas(this)), m_overlay(new QWidget(this)), m_scene(std::make_shared<Scene>())
{
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->installEventFilter(this);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

CanvasView::~CanvasView() = default;

void CanvasView::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    m_fitted = false;
    redraw();
    emit cameraChanged();
}

QJsonObject CanvasView::camera() const
{
    if (m_fitted)
        return {};
    return {{"x", m_viewport.centre.x()}, {"y", m_viewport.centre.y()}, {"scale", m_viewport.pxPerUnit}};
}

void CanvasView::setCamera(const QJsonObject& camera)
{
    const double scale = camera["scale"].toDouble();
    m_fitted = scale < 1e-9 || scale > 1e9;
    m_cameraHeld = !m_fitted;
    if (m_fitted)
        return;
    m_viewport.centre = {camera["x"].toDouble(), camera["y"].toDouble()};
    m_viewport.pxPerUnit = scale;
}

void CanvasView::fit()
{
    m_fitted = true;
    redraw();
    emit cameraChanged();
}

void CanvasView::zoom(double factor, const QPointF& aboutPx)
{
    const double fitting = m_viewport.fittingScale(m_bounds);
    Viewport viewport = m_viewport;
    viewport.zoomAbout(aboutPx, std::clamp(viewport.pxPerUnit * factor, fitting / 4, fitting * 1000));
    setViewport(viewport);
}

bool CanvasView::isLoading() const
{
    return m_canvas->isLoading();
}

void CanvasView::setSpots(Layout spots, const QRectF& bounds)
{
    m_spots = std::move(spots);
    m_cloud.reset();
    const bool held = std::exchange(m_cameraHeld, false);
    if (std::exchange(m_bounds, bounds) != bounds && !held)
        m_fitted = true;
}

QRectF CanvasView::boundsOf(const std::vector<QPointF>& positions)
{
    return QPolygonF(QList<QPointF>(positions.begin(), positions.end())).boundingRect();
}

QRgb CanvasView::faded(QRgb colour, const QColor& background)
{
    // A pale veil, because thin colour on a dark stain turns muddy.
    const QRgb pale = mixed(colour, background.rgb(), 0.7);
    return qRgba(qRed(pale), qGreen(pale), qBlue(pale), 170);
}

std::shared_ptr<const PointCloud> CanvasView::cloud(const QColor& background) const
{
    if (m_cloud && m_cloudBackground == background)
        return m_cloud;
    auto cloud = std::make_shared<PointCloud>();
    if (entry() == nullptr) {
        cloud->positions = m_spots.positions;
        cloud->colours.assign(m_spots.positions.size(), plainColour);
    } else {
        // Faded spots go under the selected ones, and grey zeros under the coloured.
        const Selection& selection = entry()->selection;
        const std::vector<QRgb>& colours = entry()->colours.rgb;
        for (int level = 0; level < 3; ++level) {
            for (std::size_t spot = 0; spot < m_spots.observations.size(); ++spot) {
                const int observation = m_spots.observations[spot];
                const int litLevel = colours[observation] == zeroColour ? 1 : 2;
                if (level != (selection.highlights(observation) ? litLevel : 0))
                    continue;
                cloud->positions.push_back(m_spots.positions[spot]);
                cloud->colours.push_back(level == 0 ? faded(colours[observation], background) : colours[observation]);
            }
        }
    }
    m_cloudBackground = background;
    return m_cloud = std::move(cloud);
}

void CanvasView::refresh(Changes changes)
{
    if (changes.testFlag(Change::Tool)) {
        m_gesture.reset();
        setSpaceHeld(m_spaceHeld);
    }
    if (changes.testAnyFlags(Change::Colours | Change::Selection))
        m_cloud.reset();
    if (changes.testAnyFlags(~(Change::Hover | Change::Tool))) {
        prepare(changes);
        redraw();
    }
    m_overlay->update();
}

void CanvasView::redraw()
{
    m_viewport.sizePx = size();
    if (m_fitted)
        m_viewport.fit(m_bounds);
    // While hidden, what the view keeps may be out of date. It is refreshed as it is shown.
    if (!isVisible())
        return;
    m_scene = std::make_shared<Scene>(describe(Theme::current()));
    m_canvas->setScene(m_scene, m_viewport);
    m_lineWork = {};
    m_overlay->update();
}

Drawing CanvasView::drawing()
{
    return {size(), [scene = describe(Theme::light()), viewport = m_viewport](QPainter& painter, double density) {
                painter.setClipRect(QRectF({}, viewport.sizePx), Qt::IntersectClip);
                paintDenseLayers(painter, scene, viewport, density);
                paintLineWork(painter, scene, viewport, Theme::light());
            }};
}

Legend CanvasView::legend() const
{
    return entry() != nullptr ? entry()->colours.legend : Legend();
}

int CanvasView::observationAt(const QPointF& px) const
{
    const QPointF point = m_viewport.toScene(px);
    double nearest = std::pow(std::max(6.0, spotDiameterPx() * 0.6) / m_viewport.pxPerUnit, 2);
    int found = -1;
    for (std::size_t spot = 0; spot < m_spots.observations.size(); ++spot) {
        const QPointF offset = m_spots.positions[spot] - point;
        if (const double distance = QPointF::dotProduct(offset, offset); distance < nearest) {
            nearest = distance;
            found = m_spots.observations[spot];
        }
    }
    return found;
}

void CanvasView::clickAt(const QPointF& px, SelectMode mode)
{
    const int observation = observationAt(px);
    if (observation < 0 || entry() == nullptr) {
        document().select({}, mode);
        return;
    }
    const Colours& colours = entry()->colours;
    const Column* groups = entry()->groups();
    if (!colours.codes.empty() && !entry()->colouring.needsResult() && colours.codes[observation] >= 0) {
        const int code = colours.codes[observation];
        document().toggleCategory(colours.codes, code, colours.legend.entries[code].name, mode);
    } else if (groups != nullptr && groups->codes[observation] >= 0) {
        const int code = groups->codes[observation];
        document().toggleCategory(groups->codes, code, entry()->groupLabel(code), mode);
    } else {
        std::vector<bool> members(entry()->dataset->observationCount());
        members[observation] = true;
        document().select(Selection(std::move(members), entry()->dataset->ids[observation]), mode);
    }
}

void CanvasView::selectInside(const QPolygonF& outline, SelectMode mode)
{
    if (entry() == nullptr)
        return;
    const QRectF box = outline.boundingRect();
    std::vector<bool> members(entry()->dataset->observationCount());
    for (std::size_t spot = 0; spot < m_spots.observations.size(); ++spot) {
        const QPointF& position = m_spots.positions[spot];
        members[m_spots.observations[spot]] =
            box.contains(position) && outline.containsPoint(position, Qt::WindingFill);
    }
    document().select(Selection(std::move(members), tr("Lasso")), mode);
}

void CanvasView::paintOverlay()
{
    if (m_lineWork.isNull()) {
        m_lineWork = QPixmap(size() * devicePixelRatioF());
        m_lineWork.setDevicePixelRatio(devicePixelRatioF());
        m_lineWork.fill(Qt::transparent);
        QPainter painter(&m_lineWork);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLineWork(painter, *m_scene, m_viewport, Theme::current());
    }
    QPainter painter(m_overlay);
    painter.drawPixmap(0, 0, m_lineWork);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_gesture)
        m_gesture->paint(painter);
    else
        paintHover(painter);
}

void CanvasView::paintHover(QPainter& painter) const
{
    for (const Mark& mark : m_scene->marks) {
        if (m_pointerPx && !mark.hoverText.isEmpty() &&
            QLineF(m_viewport.sceneToPx().map(mark.position), *m_pointerPx).length() < 7) {
            paintHoverCard(painter, {{mark.hoverText, {}}}, *m_pointerPx, size());
            return;
        }
    }
    const int hovered = entry() != nullptr ? entry()->hovered : -1;
    const auto found = std::ranges::lower_bound(m_spots.observations, hovered);
    if (found == m_spots.observations.end() || *found != hovered)
        return;
    const QPointF centre = m_viewport.sceneToPx().map(m_spots.positions[found - m_spots.observations.begin()]);
    const double radius = std::max(5.0, (spotDiameterPx() / 2) + 2);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    }
    if (m_pointerPx)
        paintHoverCard(painter, hoverLines(*entry(), hovered), *m_pointerPx, size());
}

bool CanvasView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_overlay && event->type() == QEvent::Paint)
        paintOverlay();
    return false;
}

bool CanvasView::event(QEvent* event)
{
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoom(1 + pinch->value(), pinch->position());
        return true;
    }
    // Esc abandons the gesture before it can reach the window's shortcut.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && key->key() == Qt::Key_Escape && m_gesture) {
        if (event->type() == QEvent::KeyPress)
            m_gesture.reset();
        m_overlay->update();
        event->accept();
        return true;
    }
    return View::event(event);
}

void CanvasView::relayout()
{
    m_canvas->setGeometry(rect());
    m_overlay->setGeometry(rect());
    redraw();
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton || m_spaceHeld)
        m_gesture = beginGesture(*this, Tool::Move, event->position(), {});
    else if (event->button() == Qt::LeftButton)
        m_gesture = beginGesture(*this, document().tool(), event->position(), event->modifiers());
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerPx = event->position();
    if (m_gesture)
        m_gesture->move(event->position());
    else
        document().setHovered(observationAt(event->position()));
    m_overlay->update();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        gesture->release(event->position());
    m_overlay->update();
}

void CanvasView::leaveEvent(QEvent* /*event*/)
{
    m_pointerPx.reset();
    document().setHovered(-1);
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        document().setAppearance(&Appearance::spotOpacity,
                                 std::clamp(document().appearance().spotOpacity + (0.1 * notches), 0.0, 1.0));
    else
        zoom(std::pow(1.25, notches), event->position());
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QPointF middle = QRectF(rect()).center();
    if (arrows.contains(event->key())) {
        Viewport viewport = m_viewport;
        viewport.centre = viewport.toScene(middle + (60 * arrows[event->key()]));
        setViewport(viewport);
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Minus ? 0.8 : 1.25, middle);
    } else if (event->key() == Qt::Key_Space) {
        setSpaceHeld(true);
    } else {
        View::keyPressEvent(event);
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setSpaceHeld(false);
}

void CanvasView::focusOutEvent(QFocusEvent* /*event*/)
{
    setSpaceHeld(false);
}

void CanvasView::setSpaceHeld(bool held)
{
    m_spaceHeld = held;
    const Qt::CursorShape toolCursor = document().tool() == Tool::Move ? Qt::ArrowCursor : Qt::CrossCursor;
    setCursor(held ? Qt::OpenHandCursor : toolCursor);
}

} // namespace tissuary
