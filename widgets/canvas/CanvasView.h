#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/View.h"

namespace tissuary {

class Gesture;
class VtkCanvas;

/// A view that lays observations out in a plane. It brings zoom, pan, hover, click and lasso.
class CanvasView : public View {
    Q_OBJECT

public:
    explicit CanvasView(Document& document);
    ~CanvasView() override;

    const Viewport& viewport() const { return m_viewport; }
    void setViewport(const Viewport& viewport);
    /// Shows everything, and goes on doing so as the view is resized.
    void fit();
    void zoom(double factor, const QPointF& aboutPx);

    /// What is on screen.
    const Scene& scene() const { return *m_scene; }
    bool isLoading() const;
    Drawing drawing() override;
    Legend legend() const override;
    QJsonObject camera() const override;
    void setCamera(const QJsonObject& camera) override;

    /// The observation under `px`, or -1.
    int observationAt(const QPointF& px) const;
    /// Selects the category of the observation there, or that observation alone if it has none.
    void clickAt(const QPointF& px, SelectMode mode);
    void selectInside(const QPolygonF& outline, SelectMode mode);

protected:
    /// Observations and their places in the scene, by ascending observation.
    struct Layout {
        std::vector<int> observations;
        std::vector<QPointF> positions;
    };

    const Layout& spots() const { return m_spots; }
    /// `bounds` is what `fit` shows. The camera stays if they are as before.
    void setSpots(Layout spots, const QRectF& bounds);
    static QRectF boundsOf(const std::vector<QPointF>& positions);

    /// The spots in their colours, with those outside the selection faded toward `background`.
    std::shared_ptr<const PointCloud> cloud(const QColor& background) const;
    /// `colour` as an observation outside the selection shows it.
    static QRgb faded(QRgb colour, const QColor& background);

    /// Brings what the subclass keeps up to date, calling `setSpots` if they have moved.
    virtual void prepare(Changes changes) = 0;
    virtual Scene describe(const Theme& theme) const = 0;
    virtual double spotDiameterPx() const = 0;

    void refresh(Changes changes) final;
    void relayout() override;
    void redraw();

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void paintOverlay();
    void paintHover(QPainter& painter) const;
    void setSpaceHeld(bool held);

    VtkCanvas* m_canvas;
    QWidget* m_overlay;
    QPixmap m_lineWork; ///< Kept, so that moving the pointer does not draw it again.

    Layout m_spots;
    QRectF m_bounds;
    Viewport m_viewport;
    bool m_fitted = true;
    bool m_cameraHeld = false; ///< It was set before the spots were, and is meant for them.
    std::shared_ptr<const Scene> m_scene;
    mutable std::shared_ptr<const PointCloud> m_cloud;
    mutable QColor m_cloudBackground;

    std::unique_ptr<Gesture> m_gesture;
    std::optional<QPointF> m_pointerPx;
    bool m_spaceHeld = false;
};

} // namespace tissuary
