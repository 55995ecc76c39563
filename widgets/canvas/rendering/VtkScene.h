#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/rendering/Tiles.h"

class vtkRenderWindow; // NOLINT(readability-identifier-naming): the name is VTK's.

namespace tissuary {

/// VTK's actors for the dense layers of a scene. Every call needs the window's GL context to be current.
class VtkScene {
public:
    explicit VtkScene(vtkRenderWindow* window);
    ~VtkScene();
    Q_DISABLE_COPY_MOVE(VtkScene)

    /// Only what differs from the last call is sent to the graphics card again.
    void update(const Scene& scene, const std::vector<PlacedTile>& tiles, const Viewport& viewport,
                const QColor& background);

private:
    struct Actors;
    std::unique_ptr<Actors> m_actors;
};

} // namespace tissuary
