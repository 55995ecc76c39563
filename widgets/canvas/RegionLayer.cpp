#include "widgets/canvas/RegionLayer.h"

#include "core/data/Tr.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/theme/Controls.h"
#include <QPainter>
#include <map>

namespace tissuary {
namespace {

class MoveRegion final : public Drag {
public:
    MoveRegion(CanvasView& view, Document& document, const QPointF& px)
        : Drag(view, px, SelectMode::Replace), m_document(document),
          m_path(toPath(document.current()->region()->region.shape))
    {
    }

    void paint(QPainter& painter) const override
    {
        for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(Qt::black, 1.5, Qt::DashLine)})
            painter.strokePath((m_shift * view().viewport().sceneToPx()).map(m_path), pen);
    }

private:
    void dragTo(const QPointF& px) override
    {
        const QPointF offset = view().viewport().toScene(px) - start();
        m_shift = QTransform::fromTranslate(offset.x(), offset.y());
    }

    void drop() override
    {
        const RegionEntry* entry = m_document.current()->region();
        if (entry == nullptr)
            return;
        Region moved = entry->region;
        moved.shape = mapped(moved.shape, m_shift);
        changeRegion(m_document, Tr::tr("move %1").arg(entry->title()), m_document.current()->currentRegion, moved);
    }

    Document& m_document;
    QPainterPath m_path;
    QTransform m_shift;
};

bool passesNear(const Ring& ring, const QPointF& point, double reach)
{
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const QPointF along = ring[(i + 1) % ring.size()] - ring[i];
        const double share =
            QPointF::dotProduct(point - ring[i], along) / std::max(1e-12, QPointF::dotProduct(along, along));
        if (QLineF(ring[i] + (std::clamp(share, 0.0, 1.0) * along), point).length() <= reach)
            return true;
    }
    return false;
}

} // namespace

void RegionLayer::update(int section)
{
    m_section = section;
    std::map<const void*, QPainterPath> known;
    for (const Outline& outline : m_outlines)
        known[&outline.shape.rings()] = outline.path;
    std::vector<Outline> outlines;
    for (int index = 0; section >= 0 && index < std::ssize(m_document.current()->regions); ++index) {
        const RegionEntry& entry = m_document.current()->regions[index];
        const Shape& shape = entry.region.shape;
        if (entry.section == section)
            outlines.push_back({index, shape, known.contains(&shape.rings()) ? known[&shape.rings()] : toPath(shape)});
    }
    m_outlines = std::move(outlines);
}

void RegionLayer::addTo(Scene& scene) const
{
    const Appearance& appearance = m_document.appearance();
    const QRectF visible = m_view.viewport().visibleRect();
    for (const Outline& outline : m_outlines) {
        const QRectF bounds = outline.shape.bounds();
        if (!appearance.regionsVisible || !bounds.intersects(visible))
            continue;
        const RegionEntry& entry = m_document.current()->regions[outline.region];
        const bool chosen = outline.region == m_document.current()->currentRegion;
        const double sizePx = std::max(bounds.width(), bounds.height()) * m_view.viewport().pxPerUnit;
        Area area{outline.path,
                  {},
                  colourOf(entry, m_document.labelColours()),
                  chosen ? 3.5 : 2.0,
                  QColor(0, 0, 0, chosen ? 255 : 130)};
        if (appearance.regionsFilled) {
            area.fill = area.line;
            area.fill.setAlpha(90);
        }
        // A thin line is many times quicker to draw, which tells when there are thousands of small regions.
        if (sizePx < 24 && !chosen) {
            area.lineWidthPx = 1;
            area.edge = {};
        }
        scene.areas.push_back(area);
        if (appearance.regionNames && sizePx >= 40) {
            const QPointF top = std::ranges::min(outline.shape.rings().front(), {}, &QPointF::y);
            scene.marks.push_back({top, Mark::Shape::None, {}, entry.title(), entry.region.note});
        }
    }
}

int RegionLayer::regionAt(const QPointF& px) const
{
    const QPointF point = m_view.viewport().toScene(px);
    const double reach = 5 / m_view.viewport().pxPerUnit;
    int found = -1;
    for (const Outline& outline : m_outlines) {
        const auto isNear = [&](const Ring& ring) { return passesNear(ring, point, reach); };
        if (m_document.appearance().regionsVisible &&
            outline.shape.bounds().adjusted(-reach, -reach, reach, reach).contains(point) &&
            std::ranges::any_of(outline.shape.rings(), isNear) &&
            (found < 0 || found != m_document.current()->currentRegion))
            found = outline.region;
    }
    return found;
}

std::unique_ptr<Gesture> RegionLayer::beginGesture(const QPointF& px, SelectMode mode) const
{
    if (m_section < 0)
        return nullptr;
    const DataEntry& entry = *m_document.current();
    const Tools& tools = m_document.tools();
    const RegionEntry* chosen = entry.region();
    if (tools.tool == Tool::Move && mode == SelectMode::Replace && chosen != nullptr && !chosen->region.locked &&
        regionAt(px) == entry.currentRegion)
        return std::make_unique<MoveRegion>(m_view, m_document, px);
    if (tools.selecting || tools.tool < Tool::Rectangle || tools.tool > Tool::Brush)
        return nullptr;

    // A brush that starts on the chosen region goes on with it.
    if (tools.tool == Tool::Brush && mode == SelectMode::Replace && chosen != nullptr && chosen->section == m_section &&
        !chosen->region.locked && chosen->region.className == tools.regionClass &&
        (regionAt(px) == entry.currentRegion ||
         !chosen->region.shape.pointsInside({m_view.viewport().toScene(px)}).empty()))
        mode = SelectMode::Add;
    const auto describe = [dataset = entry.dataset, section = m_section](const Shape& shape) {
        const Section& tissue = dataset->sections[section];
        const QString area = formatArea(shape.area(), tissue);
        const auto spots = static_cast<double>(shape.pointsInside(tissue.fullResPx).size());
        return tissue.fullResPx.empty() ? area : Tr::tr("%1 · spots: %2").arg(area, formatCount(spots));
    };
    LabelColours colours = m_document.labelColours();
    colours.meetClasses({tools.regionClass});
    const QColor colour = mode == SelectMode::Subtract ? QColor(Qt::black) : QColor(colours.of(tools.regionClass));
    return beginShape(m_view, tools.tool, px, mode,
                      {colour, describe, [&document = m_document, section = m_section, mode](const Shape& shape) {
                           drawRegion(document, section, shape, mode);
                       }});
}

} // namespace tissuary
