#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/rendering/Tiles.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace tissuary {

/// Draws the dense layers of a scene with VTK. Debian's VTK has no Qt 6 widget, so this one owns the render window.
class VtkCanvas : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit VtkCanvas(QWidget* parent);
    ~VtkCanvas() override;

    /// Asks for the OpenGL version that VTK needs. Call it before the application object is made.
    static void chooseSurfaceFormat();
    /// Whether the display offers that version.
    static bool isUsable();

    void setScene(Scene scene, const Viewport& viewport);
    /// Whether the last frame lacked tiles that are still on their way.
    bool isLoading() const { return m_tiles.isLoading() || m_sharpen.isActive(); }

signals:
    void tileArrived();

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    struct Window;

    void release();

    std::unique_ptr<Window> m_window;
    Scene m_scene;
    Viewport m_viewport;
    TileCache m_tiles;
    QTimer m_sharpen;
};

} // namespace tissuary
