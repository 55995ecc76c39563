#include "widgets/document/RegionEdits.h"

#include "core/data/Tr.h"
#include <algorithm>

namespace tissuary {
namespace {

/// The region that a shape adds to or cuts from, or -1.
int targetOf(const DataEntry& entry, int section, const Shape& shape, SelectMode mode)
{
    const auto overlaps = [&](const RegionEntry& each) {
        const Shape& other = each.region.shape;
        return each.section == section && other.bounds().intersects(shape.bounds()) &&
               shape.subtracted(other).area() < 0.999 * shape.area();
    };
    if (const RegionEntry* chosen = entry.region();
        chosen != nullptr && chosen->section == section && (mode == SelectMode::Add || overlaps(*chosen)))
        return entry.currentRegion;
    int found = -1;
    for (int index = 0; index < std::ssize(entry.regions); ++index) {
        const RegionEntry& each = entry.regions[index];
        if (overlaps(each) && (found < 0 || each.region.shape.area() < entry.regions[found].region.shape.area()))
            found = index;
    }
    return found;
}

bool refusesLocked(Document& document, const RegionEntry& entry)
{
    if (entry.region.locked)
        emit document.refused(
            Tr::tr("The region \"%1\" is locked. Choose it and press Ctrl+K to unlock it.").arg(entry.title()));
    return entry.region.locked;
}

} // namespace

void drawRegion(Document& document, int section, const Shape& shape, SelectMode mode)
{
    const DataEntry& entry = *document.current();
    if (shape.isEmpty()) {
        emit document.refused(Tr::tr("That outline encloses nothing, so no region was made or changed."));
        return;
    }
    document.setAppearance(&Appearance::regionsVisible, true);
    const bool cutting = mode == SelectMode::Subtract || mode == SelectMode::Intersect;
    if (const int target = mode == SelectMode::Replace ? -1 : targetOf(entry, section, shape, mode); target >= 0) {
        Region region = entry.regions[target].region;
        region.shape = cutting ? region.shape.subtracted(shape) : region.shape.united(shape);
        const QString text = cutting ? Tr::tr("erase from %1") : Tr::tr("add to %1");
        chooseRegion(document, target);
        changeRegion(document, text.arg(entry.regions[target].title()), target, region);
    } else if (!cutting) {
        const RegionEntry drawn({shape, document.tools().regionClass}, section, *entry.dataset);
        const int index = static_cast<int>(entry.regions.size());
        document.splice(entry.dataset,
                        Tr::tr("draw %1").arg(drawn.region.className.isEmpty() ? Tr::tr("region") : drawn.title()),
                        Change::Regions, &DataEntry::regions, index, 0, {drawn});
        chooseRegion(document, index);
    }
}

void changeRegion(Document& document, const QString& text, int index, const Region& region)
{
    const DataEntry& entry = *document.current();
    if (region.locked && refusesLocked(document, entry.regions[index]))
        return;
    std::vector<RegionEntry> changed;
    if (region.shape.isEmpty())
        chooseRegion(document, -1);
    else
        changed.emplace_back(region, entry.regions[index].section, *entry.dataset);
    document.splice(entry.dataset, text, Change::Regions, &DataEntry::regions, index, 1, changed);
}

void removeRegion(Document& document, int index)
{
    const RegionEntry& entry = document.current()->regions[index];
    Region emptied = entry.region;
    emptied.shape = {};
    changeRegion(document, Tr::tr("delete %1").arg(entry.title()), index, emptied);
}

void chooseRegion(Document& document, int index)
{
    if (const DataEntry* entry = document.current(); entry != nullptr && entry->currentRegion != index)
        document.amend(entry->dataset, Change::Highlight,
                       [index](DataEntry& amended) { amended.currentRegion = index; });
}

void setScan(Document& document, const DatasetPtr& dataset, const QString& text, int section,
             const std::optional<Scan>& scan, bool keepRegions)
{
    const DataEntry* entry = document.find(dataset);
    if (entry == nullptr)
        return;
    std::map<int, Scan> scans = entry->scans;
    scans.erase(section);
    std::vector<RegionEntry> regions = entry->regions;
    if (scan)
        scans[section] = *scan;
    if (scan && !keepRegions) {
        const QTransform move =
            toTransform(scanInUse(*entry, section).slideToFullRes()).inverted() * toTransform(scan->slideToFullRes());
        for (RegionEntry& each : regions) {
            if (each.section != section)
                continue;
            each.region.shape = mapped(each.region.shape, move);
            each = RegionEntry(each.region, section, *entry->dataset);
        }
    }
    document.edit(dataset, text, Change::Image | Change::Regions, [scans, regions](DataEntry& edited) mutable {
        std::swap(edited.scans, scans);
        std::swap(edited.regions, regions);
    });
}

Scan scanInUse(const DataEntry& entry, int section)
{
    if (const auto found = entry.scans.find(section);
        found != entry.scans.end() && (found->second.slide || !found->second.file))
        return found->second;
    const double scale = 1 / entry.dataset->sections[section].imageScale;
    return {{}, {}, {.m11 = scale, .m22 = scale}};
}

QTransform toTransform(const Affine& affine)
{
    return {affine.m11, affine.m12, affine.m21, affine.m22, affine.dx, affine.dy};
}

Shape mapped(const Shape& shape, const QTransform& transform)
{
    if (transform.isIdentity())
        return shape;
    std::vector<Ring> rings = shape.rings();
    for (Ring& ring : rings)
        std::ranges::transform(ring, ring.begin(), [&](const QPointF& point) { return transform.map(point); });
    return Shape::ofRings(rings);
}

QRgb colourOf(const RegionEntry& region, const LabelColours& labels)
{
    return region.region.colour != 0 ? region.region.colour : labels.of(region.className());
}

QString formatArea(double fullResPx2, const Section& section)
{
    if (!section.umPerFullResPx)
        return Tr::tr("%L1 px²").arg(qRound64(fullResPx2));
    const double um2 = fullResPx2 * *section.umPerFullResPx * *section.umPerFullResPx;
    return um2 < 1e4 ? Tr::tr("%L1 µm²").arg(qRound(um2)) : Tr::tr("%L1 mm²").arg(um2 / 1e6, 0, 'f', um2 < 1e5 ? 3 : 2);
}

} // namespace tissuary
