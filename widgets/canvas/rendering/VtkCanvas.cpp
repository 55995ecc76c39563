#include "widgets/canvas/rendering/VtkCanvas.h"

#include "widgets/canvas/rendering/VtkScene.h"
#include "widgets/theme/Theme.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkOpenGLState.h>

namespace tissuary {

/// Lives exactly as long as one GL context.
struct VtkCanvas::Window {
    vtkNew<vtkGenericOpenGLRenderWindow> vtk;
    std::optional<VtkScene> scene;
};

VtkCanvas::VtkCanvas(QWidget* parent) : QOpenGLWidget(parent)
{
    // Tiles come several at a time, and while the user is moving, the next frame will show them anyway.
    m_sharpen.setSingleShot(true);
    m_sharpen.setInterval(50);
    connect(&m_tiles, &TileCache::tileArrived, this, [this] {
        if (!m_sharpen.isActive())
            m_sharpen.start();
    });
    connect(&m_sharpen, &QTimer::timeout, this, [this] {
        update();
        emit tileArrived();
    });
}

VtkCanvas::~VtkCanvas()
{
    release();
}

void VtkCanvas::chooseSurfaceFormat()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

bool VtkCanvas::isUsable()
{
    static const bool usable = [] {
        QOpenGLContext context;
        return context.create() && !context.isOpenGLES() &&
               context.format().version() >= QSurfaceFormat::defaultFormat().version();
    }();
    return usable;
}

void VtkCanvas::setScene(Scene scene, const Viewport& viewport)
{
    m_scene = std::move(scene);
    m_viewport = viewport;
    update();
}

void VtkCanvas::initializeGL()
{
    m_window = std::make_unique<Window>();
    vtkGenericOpenGLRenderWindow* window = m_window->vtk;
    window->SetMultiSamples(0);
    window->SetFrameBlitModeToNoBlit();
    window->SetReadyForRendering(true);
    window->SetOwnContext(0);
    window->SetIsCurrent(true);
    window->OpenGLInitContext();
    m_window->scene.emplace(window);
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &VtkCanvas::release);
}

void VtkCanvas::release()
{
    if (!m_window)
        return;
    disconnect(context(), nullptr, this, nullptr);
    makeCurrent();
    m_window->vtk->GetState()->Reset();
    m_window->scene.reset();
    m_window->vtk->Finalize();
    m_window.reset();
    doneCurrent();
}

void VtkCanvas::paintGL()
{
    if (!m_window || !m_window->scene || m_viewport.sizePx.isEmpty())
        return;
    if (m_sharpen.isActive())
        m_sharpen.start();
    const double density = devicePixelRatioF();
    const QSize sizePx = size() * density;
    const auto tiles = m_scene.slide ? m_tiles.tiles(*m_scene.slide, m_viewport, density) : std::vector<PlacedTile>();

    vtkGenericOpenGLRenderWindow* window = m_window->vtk;
    vtkOpenGLState* state = window->GetState();
    state->Reset();
    state->Push();
    state->vtkglDepthFunc(GL_ALWAYS);
    window->SetSize(sizePx.width(), sizePx.height());
    m_window->scene->update(m_scene, tiles, m_viewport, Theme::current().card);
    window->Render();
    state->Pop();

    context()->functions()->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, defaultFramebufferObject());
    state->Reset();
    window->BlitDisplayFramebuffer(0, 0, 0, sizePx.width(), sizePx.height(), 0, 0, sizePx.width(), sizePx.height(),
                                   GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace tissuary
