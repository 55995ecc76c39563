#pragma once

#include "core/regions/Contours.h"
#include "core/regions/Shape.h"
#include "widgets/canvas/HoverCard.h"
#include "widgets/canvas/PointGrid.h"
#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/theme/Theme.h"
#include "widgets/view/View.h"

namespace tissuary {

class CanvasInput;
class Gesture;
class TileCache;
class VtkCanvas;

/// A view that lays observations out in a plane. It brings zoom, pan, hover, click and the selecting tools.
class CanvasView : public View {
    Q_OBJECT

public:
    explicit CanvasView(Document& document);

    const Viewport& viewport() const { return m_viewport; }
    /// Views that are linked to this one follow, here and in `fit`.
    void setViewport(const Viewport& viewport);
    /// Shows everything, and goes on doing so as the view is resized.
    void fit();
    bool isFitted() const { return m_fitted; }
    void zoom(double factor, const QPointF& aboutPx);
    void turn(double degrees);

    /// What is on screen.
    const Scene& scene() const { return *m_scene; }
    bool isLoading() const;
    virtual std::optional<double> umPerUnit() const { return std::nullopt; }
    Drawing drawing() override;
    Legend legend() const override;
    std::optional<Table> table() const override;
    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

    /// The observation under `px`, or else the nearest within `reachPx` of it, or -1.
    int observationAt(const QPointF& px, double reachPx = 6) const;
    /// Selects the category of the observation there, or that observation alone if it has none.
    virtual void clickAt(const QPointF& px, SelectMode mode);
    /// What a press of the left button starts, with the tool in hand.
    virtual std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode);

protected:
    /// Observations and their places in the scene, by ascending observation.
    struct Layout {
        std::vector<int> observations;
        std::vector<QPointF> positions;
        std::vector<float> nearness{}; ///< In three dimensions: from 0 at the back to 1 at the front.
    };

    const Layout& spots() const { return m_spots; }
    /// Keeps those that the view `shows`. `bounds` is what `fit` shows; the camera stays if they are as before.
    void setSpots(Layout spots, const QRectF& bounds);

    /// The document's, or those that this view has kept. Only while there is an entry.
    const Colours& colours() const { return m_pinned ? m_pinned->colours : entry()->colours; }
    Colouring colouring() const { return m_pinned ? m_pinned->colouring : entry()->colouring; }
    /// The spots in their colours and drawing order, with those that are not lit faded toward `background`.
    std::shared_ptr<const PointCloud> cloud(const QColor& background, bool onPicture = false) const;
    /// A size for points that stand for nothing physical, in a layout that fills `bounds`.
    double pointDiameterPx() const;

    /// Brings what the subclass keeps up to date, calling `setSpots` if they have moved.
    virtual void prepare(Changes changes) = 0;
    virtual Scene describe(const Theme& theme) const = 0;
    /// What there is to say of a place in the scene, whether or not an observation lies there.
    virtual std::vector<HoverLine> describePlace(const QPointF& /*point*/) const { return {}; }
    /// What the axes of its data say of an observation that lies at `position` in the scene.
    virtual QPointF valuesAt(int /*observation*/, const QPointF& position) const
    {
        return {position.x(), -position.y()};
    }
    virtual double spotDiameterPx() const { return pointDiameterPx(); }
    /// What `fit` leaves free around the bounds.
    virtual QMarginsF marginsPx() const { return {}; }
    /// Views with the same link, unless it is null, move together.
    virtual const void* link() const { return facet() ? facet()->link : nullptr; }

    void refresh(Changes changes) final;
    void relayout() override;
    void redraw();
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void redrawn();

private:
    void repeat(const CameraMove& move);
    void paintOverlay();
    void paintWithoutOpenGl();
    void paintHover(QPainter& painter) const;

    VtkCanvas* m_canvas;          ///< Null on paper, and without OpenGL.
    TileCache* m_tiles = nullptr; ///< Only without OpenGL.
    QWidget* m_overlay;
    CanvasInput* m_input;
    QImage m_lineWork; ///< Kept, so that moving the pointer does not draw it again.
    bool m_lineWorkStale = true;
    bool m_stamped = false; ///< The points are drawn with the line work.

    Layout m_spots;
    mutable std::optional<PointGrid> m_grid; ///< Of `m_spots`, made when the pointer first needs it.
    std::size_t m_crowd = 0;                 ///< How many spots there are in all the panels.
    QRectF m_bounds;
    Viewport m_viewport;
    bool m_fitted = true;
    bool m_cameraHeld = false; ///< It was set before the spots were, and is meant for them.
    std::optional<ChosenVariable> m_pinned;
    std::shared_ptr<const Scene> m_scene;
    mutable std::shared_ptr<const PointCloud> m_cloud;
    mutable std::pair<QColor, bool> m_cloudGround;
};

} // namespace tissuary
