#include "widgets/canvas/layers/RegionLayer.h"

#include "core/data/Tr.h"
#include "core/histology/TissueMask.h"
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

/// Drags a corner of the chosen region. A click takes it away if `removes` is set.
class MoveCorner final : public Drag {
public:
    MoveCorner(CanvasView& view, Document& document, const QPointF& px, std::vector<Ring> rings,
               std::pair<std::size_t, std::size_t> corner, bool removes)
        : Drag(view, px, SelectMode::Replace), m_document(document), m_rings(std::move(rings)),
          m_ring(m_rings[corner.first]), m_corner(corner.second), m_removes(removes)
    {
    }

    void paint(QPainter& painter) const override
    {
        const QPolygonF sides{m_ring[(m_corner + m_ring.size() - 1) % m_ring.size()], m_ring[m_corner],
                              m_ring[(m_corner + 1) % m_ring.size()]};
        for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(Qt::black, 1.5, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawPolyline(view().viewport().sceneToPx().map(sides));
        }
    }

private:
    void dragTo(const QPointF& px) override { m_ring[m_corner] = view().viewport().toScene(px); }

    void drop() override
    {
        if (const RegionEntry* entry = m_document.current()->region()) {
            Region changed = entry->region;
            changed.shape = Shape::ofRings(m_rings);
            changeRegion(m_document, Tr::tr("reshape %1").arg(entry->title()), m_document.current()->currentRegion,
                         changed);
        }
    }

    void click() override
    {
        if (!m_removes || m_ring.size() <= 3)
            return;
        m_ring.erase(m_ring.begin() + static_cast<std::ptrdiff_t>(m_corner));
        drop();
    }

    Document& m_document;
    std::vector<Ring> m_rings;
    Ring& m_ring;
    std::size_t m_corner;
    bool m_removes;
};

/// Gathers points of the scene, some pixels apart.
class Trail final : public Gesture {
public:
    Trail(CanvasView& view, const QPointF& px, std::function<void(const Ring&)> take)
        : m_view(view), m_points{view.viewport().toScene(px)}, m_take(std::move(take))
    {
    }

    void move(const QPointF& px) override
    {
        if (QLineF(m_view.viewport().sceneToPx().map(m_points.back()), px).length() > 12)
            m_points.push_back(m_view.viewport().toScene(px));
    }
    bool release(const QPointF& /*px*/) override { return true; }
    void finish() override { m_take(m_points); }
    void paint(QPainter& painter) const override
    {
        painter.setPen(QPen(Qt::black, 2));
        painter.drawPolyline(
            m_view.viewport().sceneToPx().map(QPolygonF(QList<QPointF>(m_points.begin(), m_points.end()))));
    }

private:
    CanvasView& m_view;
    Ring m_points;
    std::function<void(const Ring&)> m_take;
};

/// Takes away the rulers and the points that lie there.
void erase(Document& document, int section, const QPointF& point, double reach)
{
    std::vector<Measurement> all = document.current()->measurements;
    std::size_t erased = 0;
    for (Measurement& each : all) {
        erased += std::erase_if(each.points, [&](const QPointF& other) {
            return each.section == section && QLineF(point, other).length() < reach;
        });
        each.points.resize(each.isRuler && each.points.size() < 2 ? 0 : each.points.size());
    }
    if (erased > 0)
        setMeasurements(document, Tr::tr("remove a mark"), all);
}

void count(Document& document, int section, const QPointF& point)
{
    std::vector<Measurement> all = document.current()->measurements;
    const Measurement first{section, false, document.tools().regionClass, {}};
    const auto found = std::ranges::find_if(all, [&first](const Measurement& each) {
        return !each.isRuler && each.section == first.section && each.className == first.className;
    });
    (found != all.end() ? *found : all.emplace_back(first)).points.push_back(point);
    setMeasurements(document, Tr::tr("count a point"), all);
}

} // namespace

NearestSide nearestSide(const Shape& shape, const QPointF& point)
{
    NearestSide nearest;
    for (std::size_t number = 0; number < shape.rings().size(); ++number) {
        const Ring& ring = shape.rings()[number];
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const QPointF along = ring[(i + 1) % ring.size()] - ring[i];
            const double share =
                QPointF::dotProduct(point - ring[i], along) / std::max(1e-12, QPointF::dotProduct(along, along));
            if (const double distance = QLineF(ring[i] + (std::clamp(share, 0.0, 1.0) * along), point).length();
                distance < nearest.distance)
                nearest = {number, i, distance};
        }
    }
    return nearest;
}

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
    for (const auto& [ring, corner] : handles())
        scene.marks.push_back({m_document.current()->region()->region.shape.rings()[ring][corner],
                               Mark::Shape::Handle,
                               {},
                               {},
                               Tr::tr("Drag to move it. Shift+click removes it, and Shift+drag on a side adds one.")});
    if (m_section >= 0 && appearance.regionsVisible)
        addMeasurements(scene);
}

void RegionLayer::addMeasurements(Scene& scene) const
{
    const DataEntry& entry = *m_document.current();
    for (const Measurement& each : entry.measurements) {
        if (each.section != m_section)
            continue;
        if (const QLineF line(each.points.front(), each.points.back()); each.isRuler) {
            scene.segments.push_back({line, formatLength(line.length(), entry.dataset->sections[m_section])});
            continue;
        }
        for (const QPointF& point : each.points)
            scene.marks.push_back({point, Mark::Shape::Ring, m_document.labelColours().of(each.className), {}});
        scene.marks.back().text =
            Tr::tr("%1: %2").arg(each.className.isEmpty() ? Tr::tr("Points") : each.className).arg(each.points.size());
    }
}

std::vector<std::pair<std::size_t, std::size_t>> RegionLayer::handles() const
{
    constexpr std::size_t mostHandles = 150;
    std::vector<std::pair<std::size_t, std::size_t>> found;
    const RegionEntry* chosen = m_section >= 0 && !m_document.paper() ? m_document.current()->region() : nullptr;
    if (chosen == nullptr || chosen->section != m_section || chosen->region.locked ||
        m_document.tools().tool != Tool::Move || !m_document.appearance().regionsVisible)
        return found;
    const QRectF sight = m_view.viewport().visibleRect();
    const std::vector<Ring>& rings = chosen->region.shape.rings();
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        for (std::size_t corner = 0; corner < rings[ring].size() && found.size() <= mostHandles; ++corner) {
            if (sight.contains(rings[ring][corner]))
                found.emplace_back(ring, corner);
        }
    }
    // They must leave the outline itself to be grasped.
    found.resize(found.size() > mostHandles || 16.0 * static_cast<double>(found.size()) >
                                                   chosen->region.shape.perimeter() * m_view.viewport().pxPerUnit
                     ? 0
                     : found.size());
    return found;
}

int RegionLayer::regionAround(const QPointF& px) const
{
    int found = regionAt(px);
    double least = found >= 0 || !m_document.appearance().regionsVisible ? 0 : HUGE_VAL;
    for (const Outline& outline : m_outlines) {
        if (const QPointF point = m_view.viewport().toScene(px); outline.shape.area() < least &&
                                                                 outline.shape.bounds().contains(point) &&
                                                                 !outline.shape.pointsInside({point}).empty())
            std::tie(found, least) = std::pair(outline.region, outline.shape.area());
    }
    return found;
}

std::unique_ptr<Gesture> RegionLayer::beginEdit(const QPointF& px, SelectMode mode) const
{
    const RegionEntry* chosen = m_document.current()->region();
    if (chosen == nullptr || chosen->region.locked || regionAt(px) != m_document.current()->currentRegion)
        return nullptr;
    std::vector<Ring> rings = chosen->region.shape.rings();
    for (const auto& handle : handles()) {
        if (QLineF(m_view.viewport().sceneToPx().map(rings[handle.first][handle.second]), px).length() < 6)
            return std::make_unique<MoveCorner>(m_view, m_document, px, rings, handle, mode != SelectMode::Replace);
    }
    if (mode == SelectMode::Replace)
        return std::make_unique<MoveRegion>(m_view, m_document, px);
    const QPointF point = m_view.viewport().toScene(px);
    const NearestSide side = nearestSide(chosen->region.shape, point);
    rings[side.ring].insert(rings[side.ring].begin() + static_cast<std::ptrdiff_t>(side.corner) + 1, point);
    return std::make_unique<MoveCorner>(m_view, m_document, px, rings, std::pair(side.ring, side.corner + 1), false);
}

std::unique_ptr<Gesture> RegionLayer::beginMeasuring(const QPointF& px, SelectMode mode) const
{
    m_document.setAppearance(&Appearance::regionsVisible, true);
    if (mode != SelectMode::Replace)
        return std::make_unique<Trail>(m_view, px, [this](const Ring& trail) {
            erase(m_document, m_section, trail.front(), 8 / m_view.viewport().pxPerUnit);
        });
    if (m_document.tools().tool == Tool::Count)
        return std::make_unique<Trail>(m_view, px,
                                       [this](const Ring& trail) { count(m_document, m_section, trail.front()); });
    return beginLine(
        m_view, px,
        [this](const QLineF& line) {
            return formatLength(line.length(), m_document.current()->dataset->sections[m_section]);
        },
        [this](const QLineF& line) {
            std::vector<Measurement> all = m_document.current()->measurements;
            all.push_back({m_section, true, {}, {line.p1(), line.p2()}});
            if (!line.isNull())
                setMeasurements(m_document, Tr::tr("add a ruler"), all);
        });
}

int RegionLayer::regionAt(const QPointF& px) const
{
    const QPointF point = m_view.viewport().toScene(px);
    const double reach = 5 / m_view.viewport().pxPerUnit;
    int found = -1;
    for (const Outline& outline : m_outlines) {

        if (m_document.appearance().regionsVisible &&
            outline.shape.bounds().adjusted(-reach, -reach, reach, reach).contains(point) &&
            nearestSide(outline.shape, point).distance <= reach &&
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
    if (tools.tool == Tool::Move)
        return beginEdit(px, mode);
    if (tools.tool == Tool::Ruler || tools.tool == Tool::Count)
        return beginMeasuring(px, mode);
    if (tools.tool == Tool::Wand) {
        return std::make_unique<Trail>(m_view, px, [this, mode](const Ring& trail) {
            const auto follow = [trail, radius = 70 / m_view.viewport().pxPerUnit](const Slide& slide,
                                                                                   const Affine& toFullRes) {
                Ring inScan = trail;
                std::ranges::transform(trail, inScan.begin(),
                                       [&toFullRes](const QPointF& point) { return toFullRes.inverted().map(point); });
                return wandShape(slide, inScan, radius / toFullRes.scale());
            };
            drawFromPicture(m_document, m_section, follow, mode, m_document.tools().regionClass);
        });
    }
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
