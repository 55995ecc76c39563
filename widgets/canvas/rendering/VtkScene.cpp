#include "widgets/canvas/rendering/VtkScene.h"

#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCullerCollection.h>
#include <vtkFloatArray.h>
#include <vtkImageData.h>
#include <vtkPointData.h>
#include <vtkPointGaussianMapper.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderWindow.h>
#include <vtkRenderer.h>
#include <vtkShaderProperty.h>
#include <vtkTexture.h>
#include <vtkUniforms.h>
#include <vtkUnsignedCharArray.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tissuary {
namespace {

using ActorPtr = vtkSmartPointer<vtkActor>;

/// A disc with a smooth edge. `lineShare` is the outline's share of the radius, and 0 for none.
constexpr const char* discShader = R"(//VTK::Color::Impl
    float reach = length(offsetVCVSOutput.xy);
    float pixel = length(vec2(dFdx(offsetVCVSOutput.x), dFdy(offsetVCVSOutput.x)));
    float onLine = lineShare > 0.0 ? clamp((reach - 1.0 + lineShare) / pixel + 0.5, 0.0, 1.0) : 0.0;
    float onLining = lineShare < 0.25 ? clamp((reach - 1.0 + 2.0 * lineShare) / pixel + 0.5, 0.0, 1.0) : 0.0;
    opacity *= clamp((1.0 - reach) / pixel + 0.5, 0.0, 1.0) * max(filled, max(onLine, onLining));
    ambientColor = mix(ambientColor, vec3(1.0), (1.0 - filled) * onLining * (1.0 - onLine));
    ambientColor *= 1.0 - 0.5 * filled * onLine;
)";

/// All layers lie in one plane. Kept in VTK's opaque pass, they are blended in the order in which they are listed.
ActorPtr flatActor(vtkMapper* mapper)
{
    auto actor = ActorPtr::New();
    actor->SetMapper(mapper);
    actor->ForceOpaqueOn();
    actor->GetProperty()->LightingOff();
    actor->GetProperty()->SetAmbient(1);
    actor->GetProperty()->SetDiffuse(0);
    mapper->SetColorModeToDirectScalars();
    return actor;
}

/// Gathers coloured vertices.
struct Mesh {
    vtkNew<vtkPoints> points;
    vtkNew<vtkUnsignedCharArray> colours;
    vtkNew<vtkPolyData> data;

    Mesh()
    {
        colours->SetNumberOfComponents(4);
        data->SetPoints(points);
        data->GetPointData()->SetScalars(colours);
    }

    vtkIdType add(const QPointF& position, QRgb colour) const
    {
        const std::array rgba{static_cast<uchar>(qRed(colour)), static_cast<uchar>(qGreen(colour)),
                              static_cast<uchar>(qBlue(colour)), static_cast<uchar>(qAlpha(colour))};
        colours->InsertNextTypedTuple(rgba.data());
        return points->InsertNextPoint(position.x(), position.y(), 0);
    }
};

} // namespace

struct TileActor {
    vtkSmartPointer<vtkPolyDataMapper> mapper = vtkSmartPointer<vtkPolyDataMapper>::New();
    vtkSmartPointer<vtkTexture> texture = vtkSmartPointer<vtkTexture>::New();
    ActorPtr actor = flatActor(mapper);
    PlacedTile shown;
};

namespace {

void show(TileActor& on, const PlacedTile& placed)
{
    const Tile& tile = *placed.tile;
    const QTransform& slideToScene = placed.slideToScene;
    const vtkNew<vtkPoints> corners;
    const vtkNew<vtkFloatArray> coordinates;
    coordinates->SetNumberOfComponents(2);
    const QPolygonF inScene = slideToScene.map(QPolygonF(tile.regionPx));
    const QPolygonF inImage(tile.sourcePx);
    for (int corner = 0; corner < 4; ++corner) {
        corners->InsertNextPoint(inScene[corner].x(), inScene[corner].y(), 0);
        coordinates->InsertNextTuple2(inImage[corner].x() / tile.image.width, inImage[corner].y() / tile.image.height);
    }
    const vtkNew<vtkCellArray> quad;
    quad->InsertNextCell({0, 1, 2, 3});
    const vtkNew<vtkPolyData> data;
    data->SetPoints(corners);
    data->SetPolys(quad);
    data->GetPointData()->SetTCoords(coordinates);

    on.mapper->SetInputData(data);
    if (std::exchange(on.shown, placed).tile == placed.tile)
        return;
    const vtkNew<vtkImageData> pixels;
    pixels->SetDimensions(tile.image.width, tile.image.height, 1);
    pixels->AllocateScalars(VTK_UNSIGNED_CHAR, 3);
    std::ranges::copy(tile.image.rgb, static_cast<std::uint8_t*>(pixels->GetScalarPointer()));
    on.texture->SetInputData(pixels);
    on.texture->InterpolateOn();
    on.texture->SetWrap(vtkTexture::ClampToEdge);
    on.actor->SetTexture(on.texture);
}

vtkSmartPointer<vtkPolyData> wedgeMesh(const WedgeLayer& layer, double pxPerUnit)
{
    const double radius = layer.diameter / 2;
    const double stepsPerTurn = std::clamp(radius * pxPerUnit * 1.5, 12.0, 72.0);
    const Mesh mesh;
    const vtkNew<vtkCellArray> triangles;
    for (const Wedge& wedge : layer.wedges) {
        const int steps = static_cast<int>(std::ceil((wedge.to - wedge.from) * stepsPerTurn));
        const vtkIdType centre = mesh.add(wedge.centre, wedge.colour);
        for (int step = 0; step <= steps && steps > 0; ++step) {
            const double angle =
                2 * std::numbers::pi * std::lerp(wedge.from, wedge.to, static_cast<double>(step) / steps);
            const vtkIdType rim =
                mesh.add(wedge.centre + (radius * QPointF(std::sin(angle), -std::cos(angle))), wedge.colour);
            if (step > 0)
                triangles->InsertNextCell({centre, rim - 1, rim});
        }
    }
    mesh.data->SetPolys(triangles);
    return mesh.data.Get();
}

} // namespace

struct VtkScene::Actors {
    vtkRenderWindow* window = nullptr;
    vtkNew<vtkRenderer> renderer;

    /// Actors are used again for other tiles, because a new one has to find its shaders first.
    std::vector<TileActor> tiles;

    vtkNew<vtkPointGaussianMapper> pointMapper;
    ActorPtr points = flatActor(pointMapper);
    std::shared_ptr<const PointCloud> cloud;

    vtkNew<vtkPolyDataMapper> pieMapper;
    ActorPtr pies = flatActor(pieMapper);

    void list(vtkActor* actor, double opacity) const
    {
        actor->GetProperty()->SetOpacity(opacity);
        renderer->GetViewProps()->AddItem(actor);
    }

    void listTiles(const std::vector<PlacedTile>& wanted, double opacity)
    {
        const auto isSpare = [&](const TileActor& each) {
            return std::ranges::find(wanted, each.shown.tile, &PlacedTile::tile) == wanted.end();
        };
        for (const PlacedTile& placed : wanted) {
            auto found = std::ranges::find(tiles, placed.tile, [](const TileActor& each) { return each.shown.tile; });
            if (found == tiles.end())
                found = std::ranges::find_if(tiles, isSpare);
            if (found == tiles.end())
                found = tiles.emplace(found);
            if (found->shown.tile != placed.tile || found->shown.slideToScene != placed.slideToScene)
                show(*found, placed);
            list(found->actor, opacity);
        }
    }

    void listPoints(const PointLayer& layer, double pxPerUnit)
    {
        if (std::exchange(cloud, layer.cloud) != layer.cloud) {
            const Mesh mesh;
            for (std::size_t i = 0; i < cloud->positions.size(); ++i)
                mesh.add(cloud->positions[i], cloud->colours[i]);
            pointMapper->SetInputData(mesh.data);
        }
        const double radiusPx = layer.diameter * pxPerUnit / 2;
        pointMapper->SetScaleFactor(layer.diameter / 2);
        // Room for the smooth edge. It changes in steps, because each change rebuilds VTK's buffers.
        pointMapper->SetTriangleScale(radiusPx < 4 ? 1.5F : 1.125F);
        vtkUniforms* uniforms = points->GetShaderProperty()->GetFragmentCustomUniforms();
        uniforms->SetUniformf("filled", layer.filled ? 1 : 0);
        uniforms->SetUniformf("lineShare", layer.outlined ? static_cast<float>(outlineWidthPx / radiusPx) : 0);
        list(points, layer.opacity);
    }

    void aim(const Viewport& viewport) const
    {
        // Looking along +z makes y point down, as in the scene, so nothing has to be flipped.
        const double halfHeight = viewport.sizePx.height() / 2 / viewport.pxPerUnit;
        const QPointF up = viewport.toScene({0, 0}) - viewport.toScene({0, viewport.sizePx.height()});
        vtkCamera* camera = renderer->GetActiveCamera();
        camera->ParallelProjectionOn();
        camera->SetParallelScale(halfHeight);
        camera->SetFocalPoint(viewport.centre.x(), viewport.centre.y(), 0);
        camera->SetPosition(viewport.centre.x(), viewport.centre.y(), -halfHeight);
        camera->SetViewUp(up.x(), up.y(), 0);
        camera->SetClippingRange(halfHeight / 2, halfHeight * 1.5);
    }
};

VtkScene::VtkScene(vtkRenderWindow* window) : m_actors(std::make_unique<Actors>())
{
    m_actors->window = window;
    m_actors->renderer->GetCullers()->RemoveAllItems();
    m_actors->renderer->SetBackgroundAlpha(1);
    m_actors->pointMapper->EmissiveOff();
    m_actors->pointMapper->SetSplatShaderCode(discShader);
    window->AddRenderer(m_actors->renderer);
}

VtkScene::~VtkScene()
{
    for (const TileActor& tile : m_actors->tiles)
        tile.actor->ReleaseGraphicsResources(m_actors->window);
    m_actors->points->ReleaseGraphicsResources(m_actors->window);
    m_actors->pies->ReleaseGraphicsResources(m_actors->window);
    m_actors->window->RemoveRenderer(m_actors->renderer);
}

void VtkScene::update(const Scene& scene, const std::vector<PlacedTile>& tiles, const Viewport& viewport,
                      const QColor& background)
{
    // The renderer's own RemoveAllViewProps would also drop their buffers and textures.
    m_actors->renderer->GetViewProps()->RemoveAllItems();
    m_actors->renderer->SetBackground(background.redF(), background.greenF(), background.blueF());
    m_actors->listTiles(tiles, scene.slide ? scene.slide->opacity : 1);
    if (scene.points && !scene.points->cloud->positions.empty())
        m_actors->listPoints(*scene.points, viewport.pxPerUnit);
    if (scene.pies && !scene.pies->wedges.empty()) {
        m_actors->pieMapper->SetInputData(wedgeMesh(*scene.pies, viewport.pxPerUnit));
        m_actors->list(m_actors->pies, scene.pies->opacity);
    }
    m_actors->aim(viewport);
}

} // namespace tissuary
