#include "widgets/canvas/CanvasView.h"

#include "core/data/Columns.h"
#include "core/io/output/ResultWriter.h"
#include "widgets/canvas/CanvasInput.h"
#include "widgets/canvas/Clouds.h"
#include "widgets/canvas/HoverCard.h"
#include "widgets/canvas/rendering/PointRaster.h"
#include "widgets/canvas/rendering/ScenePainter.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/LegendPainter.h"
#include <QEvent>
#include <QPainter>
#include <QTimer>
#include <array>
#include <climits>
#include <cmath>

namespace tissuary {

CanvasView::CanvasView(Document& document)
    : View(document), m_canvas(document.paper() || !VtkCanvas::isUsable() ? nullptr : new VtkCanvas(this)),
      m_overlay(new QWidget(this)), m_input(new CanvasInput(*this, document, *m_overlay)),
      m_scene(std::make_shared<Scene>())
{
    if (document.paper())
        return;
    m_overlay->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_overlay->installEventFilter(this);
    connect(&document, &Document::cameraMoved, this, &CanvasView::repeat);
    if (m_canvas == nullptr) {
        m_tiles = new TileCache;
        m_tiles->setParent(this);
        connect(m_tiles, &TileCache::tileArrived, this, &CanvasView::redraw);
        return;
    }
    m_canvas->hide();
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    // Damage is found only as it is read, and the scene then has something to say about it.
    connect(m_canvas, &VtkCanvas::tileArrived, this, [this] {
        if (m_scene->slide && m_scene->slide->slide->isDamaged())
            redraw();
    });
}

void CanvasView::setViewport(const Viewport& viewport)
{
    const Viewport before = std::exchange(m_viewport, viewport);
    m_fitted = false;
    redraw();
    emit cameraChanged();
    const QTransform toPx = before.sceneToPx();
    emit document().cameraMoved(
        {.source = this,
         .link = link(),
         .panPx = toPx.map(viewport.centre) - toPx.map(before.centre),
         .zoom = viewport.pxPerUnit / before.pxPerUnit,
         .degrees = viewport.degrees - before.degrees,
         .pxPerUm = umPerUnit() ? std::optional(viewport.pxPerUnit / *umPerUnit()) : std::nullopt});
}

void CanvasView::fit()
{
    m_fitted = true;
    redraw();
    emit cameraChanged();
    emit document().cameraMoved({.source = this, .link = link(), .fit = true});
}

void CanvasView::repeat(const CameraMove& move)
{
    if (move.source == this || move.link == nullptr || move.link != link() || !isVisible())
        return;
    m_fitted = move.fit;
    m_viewport.centre = m_viewport.toScene(QRectF(rect()).center() + move.panPx);
    m_viewport.pxPerUnit =
        move.pxPerUm && umPerUnit() ? *move.pxPerUm * *umPerUnit() : m_viewport.pxPerUnit * move.zoom;
    m_viewport.degrees += move.degrees;
    redraw();
    emit cameraChanged();
}

void CanvasView::zoom(double factor, const QPointF& aboutPx)
{
    const double fitting = m_viewport.fittingScale(m_bounds);
    Viewport viewport = m_viewport;
    viewport.zoomAbout(aboutPx, std::clamp(viewport.pxPerUnit * factor, fitting / 4, fitting * 2000));
    setViewport(viewport);
}

void CanvasView::turn(double degrees)
{
    const bool fitted = m_fitted;
    Viewport viewport = m_viewport;
    viewport.degrees = std::remainder(viewport.degrees + degrees, 360);
    setViewport(viewport);
    if (fitted)
        fit();
}

QJsonObject CanvasView::camera() const
{
    if (m_fitted)
        return {{"degrees", m_viewport.degrees}};
    return {{"x", m_viewport.centre.x()},
            {"y", m_viewport.centre.y()},
            {"scale", m_viewport.pxPerUnit},
            {"degrees", m_viewport.degrees}};
}

void CanvasView::setCamera(const QJsonObject& camera)
{
    m_viewport.degrees = camera["degrees"].toDouble();
    const double scale = camera["scale"].toDouble();
    m_fitted = scale < 1e-9 || scale > 1e9;
    m_cameraHeld = !m_fitted;
    if (m_fitted)
        return;
    m_viewport.centre = {camera["x"].toDouble(), camera["y"].toDouble()};
    m_viewport.pxPerUnit = scale;
}

bool CanvasView::isLoading() const
{
    if (m_tiles != nullptr)
        return isVisible() && m_scene->slide && (m_lineWorkStale || m_tiles->isLoading());
    return m_canvas != nullptr && !m_canvas->isHidden() && m_canvas->isLoading();
}

void CanvasView::setSpots(Layout spots, const QRectF& bounds)
{
    m_grid.reset();
    m_crowd = spots.positions.size();
    m_spots = Layout();
    if (entry() == nullptr || (!facet() && entry()->kept.empty() && spots.observations.size() == m_crowd))
        std::swap(m_spots, spots);
    for (std::size_t spot = 0; spot < spots.observations.size(); ++spot) {
        if (shows(spots.observations[spot])) {
            m_spots.observations.push_back(spots.observations[spot]);
            m_spots.positions.push_back(spots.positions[spot]);
            if (!spots.nearness.empty())
                m_spots.nearness.push_back(spots.nearness[spot]);
        }
    }
    m_cloud.reset();
    if (std::exchange(m_bounds, bounds) != bounds && !m_cameraHeld)
        m_fitted = true;
    // A scan or a measure that the layout waits for may come later.
    m_cameraHeld = m_cameraHeld && bounds.isEmpty();
}

std::shared_ptr<const PointCloud> CanvasView::cloud(const QColor& background, bool onPicture) const
{
    if (m_cloud && m_cloudGround == std::pair(background, onPicture))
        return m_cloud;
    m_cloudGround = {background, onPicture};
    return m_cloud = std::make_shared<PointCloud>(
               entry() == nullptr ? PointCloud{m_spots.positions, std::vector(m_spots.positions.size(), plainColour)}
                                  : cloudOf(m_spots.observations, m_spots.positions, m_spots.nearness, *entry(),
                                            colours(), document().appearance().highOnTop, background, onPicture));
}

double CanvasView::pointDiameterPx() const
{
    // Together the points could cover about a fifth of the map, and they grow more slowly than the zoom.
    const double fitting = m_viewport.fittingScale(m_bounds);
    const double areaPx = m_bounds.width() * m_bounds.height() * fitting * fitting;
    const double diameter = std::sqrt(0.22 * areaPx / std::max(1.0, static_cast<double>(m_crowd)));
    return document().appearance().pointSize *
           std::clamp(std::min(diameter, 7.0) * std::sqrt(m_viewport.pxPerUnit / fitting), 1.8, 12.0);
}

void CanvasView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Tool | Change::Data))
        m_input->reset();
    const std::optional<Colouring> pinned =
        entry() != nullptr ? colouringOf(setting("colours"), *entry()) : std::nullopt;
    if (!pinned)
        m_pinned.reset();
    else if (!m_pinned || changes.testAnyFlags(Change::Variables | Change::Appearance))
        m_pinned = ChosenVariable{{}, *pinned, document().resolve(*pinned)};
    if (changes.testAnyFlags(Change::Colours | Change::Selection | Change::Highlight | Change::Variables))
        m_cloud.reset();
    if (changes.testAnyFlags(~(Change::Hover | Change::Cursor | Change::Edge))) {
        prepare(changes);
        redraw();
    } else if (changes != Change::Cursor) {
        m_overlay->update();
    }
}

void CanvasView::relayout()
{
    if (m_canvas != nullptr)
        m_canvas->setGeometry(rect());
    m_overlay->setGeometry(rect());
    redraw();
}

void CanvasView::redraw()
{
    m_viewport.sizePx = size();
    if (m_fitted) {
        QRectF room = QRectF(rect()).marginsRemoved(marginsPx());
        // A plot keeps a margin on its right for the legend, and a map gives way on its left.
        if (m_pinned && !m_pinned->colours.codes.empty()) {
            const QMargins legend = insetLegendMargins(m_pinned->colours.legend, size());
            room.setTop(std::max<double>(room.top(), legend.top()));
            if (marginsPx().right() < legend.left())
                room.setLeft(std::max<double>(room.left(), legend.left()));
        }
        Viewport inner = m_viewport;
        inner.sizePx = room.size();
        m_viewport.pxPerUnit = inner.fittingScale(m_bounds);
        m_viewport.pin(m_bounds.center(), room.center());
    }
    // While hidden, what the view keeps may be out of date. It is refreshed as it is shown.
    if (!isVisible())
        return;
    const bool recolours = !m_cloud;
    m_scene = std::make_shared<Scene>(describe(Theme::current()));
    if (document().paper())
        return;
    m_stamped = m_scene->points && !m_scene->pies && suitsStamping(*m_scene->points, m_viewport, devicePixelRatioF());
    if (m_canvas != nullptr) {
        m_canvas->setScene(
            {.slide = m_scene->slide, .points = m_stamped ? std::nullopt : m_scene->points, .pies = m_scene->pies},
            m_viewport);
        // With nothing for VTK to draw, its start and its frames are spared.
        m_canvas->setVisible(m_scene->slide || m_scene->pies || (m_scene->points && !m_stamped));
    }
    const auto repaint = [this] {
        m_lineWorkStale = true;
        m_overlay->update();
    };
    // Colouring this many points and drawing them are each slow, so the keys and the mouse get a turn in between.
    if (recolours && m_crowd > 250'000)
        QTimer::singleShot(1, this, repaint);
    else
        repaint();
    emit redrawn();
}

Drawing CanvasView::drawing()
{
    const int limit = document().paper().value_or(Paper()).mostVectorPoints;
    Scene printed = describe(Theme::paper());
    // The grid prints it under its panels.
    if (facet())
        printed.caption.clear();
    return {size(), [scene = std::move(printed), viewport = m_viewport, limit](QPainter& painter, double density) {
                painter.setClipRect(QRectF({}, viewport.sizePx), Qt::IntersectClip);
                paintDenseLayers(painter, scene, viewport, density, limit);
                paintLineWork(painter, scene, viewport, Theme::paper());
            }};
}

Legend CanvasView::legend() const
{
    return entry() != nullptr ? colours().legend : Legend();
}

int CanvasView::observationAt(const QPointF& px, double reachPx) const
{
    if (!m_grid)
        m_grid.emplace(m_spots.positions, m_bounds.normalized());
    const int spot =
        m_grid->nearest(m_viewport.toScene(px), std::max(reachPx, spotDiameterPx() * 0.6) / m_viewport.pxPerUnit);
    return spot < 0 ? -1 : m_spots.observations[spot];
}

void CanvasView::clickAt(const QPointF& px, SelectMode mode)
{
    const int observation = observationAt(px);
    if (observation < 0 || entry() == nullptr) {
        document().select({}, mode);
        return;
    }
    const Colours& shown = colours();
    const Column* groups = entry()->groups();
    if (!shown.codes.empty() && !colouring().needsResult() && shown.codes[observation] >= 0) {
        const int code = shown.codes[observation];
        document().toggleCategory(shown.codes, code, shown.legend.entries[code].name, mode);
    } else if (groups != nullptr && groups->codes[observation] >= 0) {
        const int code = groups->codes[observation];
        document().toggleCategory(groups->codes, code, entry()->groupLabel(code), mode);
    } else {
        const Dataset& dataset = *entry()->dataset;
        document().select(Selection::ofMembers(dataset.observationCount(), {observation}, dataset.ids[observation]),
                          mode);
    }
}

std::unique_ptr<Gesture> CanvasView::beginGesture(const QPointF& px, SelectMode mode)
{
    const Tool tool = document().tools().tool;
    const bool selects = tool >= Tool::Lasso && tool <= Tool::Brush;
    if (entry() == nullptr || (!selects && mode == SelectMode::Replace))
        return beginPan(*this, px);
    const auto inside = [this](const Shape& shape) {
        std::vector<int> members = shape.pointsInside(m_spots.positions);
        for (int& member : members)
            member = m_spots.observations[member];
        return members;
    };
    return beginShape(
        *this, tool, px, mode,
        {.colour = Theme::current().accent,
         .describe = [inside](const Shape& shape) { return formatCount(static_cast<double>(inside(shape).size())); },
         .take =
             [this, inside, mode](const Shape& shape) {
                 document().select(
                     Selection::ofMembers(entry()->dataset->observationCount(), inside(shape), tr("Lasso")), mode);
             }});
}

void CanvasView::paintWithoutOpenGl()
{
    QPainter painter(&m_lineWork);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const std::optional<SlideLayer>& slide = m_scene->slide) {
        for (const PlacedTile& placed : m_tiles->tiles(*slide, m_viewport, devicePixelRatioF()))
            paintTile(painter, *placed.tile, placed.slideToScene * m_viewport.sceneToPx(), 1);
        painter.setOpacity(1 - slide->opacity);
        painter.fillRect(rect(), Theme::current().card);
        painter.setOpacity(1);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintDenseLayers(painter, {.points = m_stamped ? std::nullopt : m_scene->points, .pies = m_scene->pies}, m_viewport,
                     devicePixelRatioF(), INT_MAX);
}

void CanvasView::paintOverlay()
{
    if (std::exchange(m_lineWorkStale, false)) {
        if (m_lineWork.size() != size() * devicePixelRatioF())
            m_lineWork = QImage(size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
        m_lineWork.setDevicePixelRatio(devicePixelRatioF());
        m_lineWork.fill(m_canvas == nullptr || m_canvas->isHidden() ? Theme::current().card : Qt::transparent);
        if (m_tiles != nullptr)
            paintWithoutOpenGl();
        if (m_stamped)
            stampPoints(m_lineWork, *m_scene->points, m_viewport);
        QPainter painter(&m_lineWork);
        painter.setRenderHint(QPainter::Antialiasing);
        paintLineWork(painter, *m_scene, m_viewport, Theme::current());
        // The legend beside the views is not this one's.
        if (m_pinned)
            paintInsetLegend(painter, m_pinned->colours.legend, size(), Theme::current(), m_scene->axes.has_value());
    }
    QPainter painter(m_overlay);
    painter.drawImage(0, 0, m_lineWork);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_input->paint(painter))
        paintHover(painter);
}

void CanvasView::paintHover(QPainter& painter) const
{
    const std::optional<QPointF> pointerPx = m_input->pointerPx();
    for (const Mark& mark : m_scene->marks) {
        if (pointerPx && !mark.hoverText.isEmpty() &&
            QLineF(m_viewport.sceneToPx().map(mark.position), *pointerPx).length() < 7) {
            paintHoverCard(painter, {{mark.hoverText, {}}}, *pointerPx, size());
            return;
        }
    }
    const int hovered = entry() != nullptr ? entry()->hovered : -1;
    const auto found = std::ranges::lower_bound(m_spots.observations, hovered);
    std::vector<HoverLine> lines;
    if (found != m_spots.observations.end() && *found == hovered) {
        const QPointF centre = m_viewport.sceneToPx().map(m_spots.positions[found - m_spots.observations.begin()]);
        const double radius = std::max(5.0, (spotDiameterPx() / 2) + 2);
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(centre, radius, radius);
        }
        lines = hoverLines(*entry(), colouring(), colours(), hovered);
    }
    if (!pointerPx)
        return;
    std::ranges::move(describePlace(m_viewport.toScene(*pointerPx)), std::back_inserter(lines));
    if (!lines.empty())
        paintHoverCard(painter, lines, *pointerPx, size());
}

bool CanvasView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_overlay && event->type() == QEvent::Paint)
        paintOverlay();
    return false;
}

std::optional<Table> CanvasView::table() const
{
    if (entry() == nullptr || m_spots.observations.empty())
        return std::nullopt;
    const Colours& shown = colours();
    const QString name =
        shown.legend.unit.isEmpty() ? shown.legend.title : tr("%1 (%2)").arg(shown.legend.title, shown.legend.unit);
    Table all = withIds(*entry()->dataset, colouring().source == Colouring::Source::Pies &&
                                                   entry()->piece(&ResultLayout::shares) != nullptr
                                               ? entry()->piece(&ResultLayout::shares)->table
                                               : Table());
    if (!shown.values.empty())
        all.columns.push_back(Column::ofNumbers(name, {shown.values.begin(), shown.values.end()}));
    else if (!shown.codes.empty())
        all.columns.push_back(Column::ofCategories(name, shown.codes, shown.legend.labels()));
    // Only what lies in sight is plotted.
    std::vector<int> rows;
    std::array axes = {Column::ofNumbers("x", {}), Column::ofNumbers("y", {})};
    const QTransform toPx = m_viewport.sceneToPx();
    for (std::size_t spot = 0; spot < m_spots.observations.size(); ++spot) {
        if (!QRectF(rect()).contains(toPx.map(m_spots.positions[spot])))
            continue;
        const QPointF place = valuesAt(m_spots.observations[spot], m_spots.positions[spot]);
        rows.push_back(m_spots.observations[spot]);
        axes[0].numbers.push_back(place.x());
        axes[1].numbers.push_back(place.y());
    }
    Table table = rowsOf(all, rows);
    table.columns.insert(table.columns.end(), axes.begin(), axes.end());
    return table;
}

} // namespace tissuary
