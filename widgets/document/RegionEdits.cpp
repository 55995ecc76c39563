#include "widgets/document/RegionEdits.h"

#include "core/data/Tr.h"
#include "core/numerics/Workers.h"
#include "core/regions/RegionPieces.h"
#include "core/regions/Territory.h"
#include <QThread>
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

void replaceRegions(Document& document, const QString& text, std::vector<RegionEntry> regions)
{
    const DataEntry& entry = *document.current();
    if (refusesLocked(document, *entry.region()))
        return;
    std::erase_if(regions, [](const RegionEntry& each) { return each.region.shape.isEmpty(); });
    const QString title = text.arg(entry.region()->title());
    chooseRegion(document, -1);
    document.splice(entry.dataset, title, Change::Regions, &DataEntry::regions, 0,
                    static_cast<int>(entry.regions.size()), regions);
}

RegionEntry reshaped(RegionEntry region, const Shape& shape, const Dataset& dataset)
{
    region.region.shape = shape;
    return {region.region, region.section, dataset};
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

int addRegions(Document& document, const DatasetPtr& dataset, const QString& text, std::vector<RegionEntry> regions)
{
    const DataEntry* entry = document.find(dataset);
    if (entry == nullptr)
        return 0;
    std::multimap<double, const RegionEntry*> byArea;
    for (const RegionEntry& each : entry->regions)
        byArea.emplace(each.region.shape.area(), &each);
    std::erase_if(regions, [&byArea](const RegionEntry& added) {
        const Shape& shape = added.region.shape;
        const double slack = 1e-3 * shape.area();
        return shape.isEmpty() || std::any_of(byArea.lower_bound(shape.area() - slack),
                                              byArea.upper_bound(shape.area() + slack), [&](const auto& other) {
                                                  return other.second->section == added.section &&
                                                         other.second->region.className == added.region.className &&
                                                         shape.subtracted(other.second->region.shape).area() <= slack;
                                              });
    });
    document.setAppearance(&Appearance::regionsVisible, true);
    if (!regions.empty())
        document.splice(dataset, text, Change::Regions, &DataEntry::regions, static_cast<int>(entry->regions.size()), 0,
                        regions);
    return static_cast<int>(regions.size());
}

int addRegions(Document& document, const DatasetPtr& dataset, const Piece& outlines)
{
    std::vector<RegionEntry> regions;
    for (Region& region : regionsIn(outlines)) {
        const auto section = std::ranges::find(dataset->sections, std::exchange(region.section, {}), &Section::name);
        if (section != dataset->sections.end())
            regions.emplace_back(region, static_cast<int>(section - dataset->sections.begin()), *dataset);
    }
    return addRegions(document, dataset, Tr::tr("add regions"), regions);
}

void outlineObservations(Document& document, const Selection& selection, const QString& className)
{
    const DatasetPtr dataset = document.current()->dataset;
    document.jobs().start(
        Tr::tr("Outline %1").arg(className),
        [dataset, selection, className](Progress& progress) {
            Workers workers(QThread::idealThreadCount(), [&progress] { progress.throwIfCancelled(); });
            std::vector<RegionEntry> regions;
            for (int index = 0; index < std::ssize(dataset->sections); ++index) {
                const Section& section = dataset->sections[index];
                std::vector<bool> flags;
                std::ranges::transform(section.observations, std::back_inserter(flags),
                                       [&](int observation) { return selection.contains(observation); });
                if (std::ranges::count(flags, true) == 0)
                    continue;
                const Ground ground(section, workers);
                regions.emplace_back(
                    Region{ground.territoryOf(flags).intersected(ground.tissue()).simplified(ground.spacing() / 20),
                           className},
                    index, *dataset);
            }
            return regions;
        },
        [&document, dataset, className](const std::vector<RegionEntry>& regions) {
            if (addRegions(document, dataset, Tr::tr("draw %1").arg(className), regions) == 0)
                emit document.refused(
                    Tr::tr("No region was added: they are too scattered to outline, or have been outlined already."));
        });
}

void drawFromPicture(Document& document, int section, const std::function<Shape(const Slide&, const Affine&)>& find,
                     SelectMode mode, const QString& className)
{
    const DataEntry* entry = document.current();
    const Scan scan = scanInUse(*entry, section);
    const std::shared_ptr<const Image> image = entry->dataset->sections[section].image;
    if (!scan.slide && !image) {
        emit document.refused(Tr::tr("This section has no picture. Attach a scan first."));
        return;
    }
    document.jobs().start(
        Tr::tr("Follow the stain"),
        [find, slide = scan.slide ? scan.slide : slideOf(image), toFullRes = scan.slideToFullRes()](Progress&) {
            return find(*slide, toFullRes).mapped(toFullRes);
        },
        [&document, entry, section, mode, className](const Shape& shape) {
            if (document.current() != entry)
                return;
            const QString usual = document.tools().regionClass;
            document.setTools(&Tools::regionClass, className);
            drawRegion(document, section, shape, mode);
            document.setTools(&Tools::regionClass, usual);
        });
}

void mergeRegions(Document& document)
{
    const DataEntry& entry = *document.current();
    const RegionEntry& chosen = *entry.region();
    std::vector<RegionEntry> regions;
    std::vector<Shape> shapes;
    for (const RegionEntry& each : entry.regions) {
        if (each.section == chosen.section && each.region.className == chosen.region.className && !each.region.locked)
            shapes.push_back(each.region.shape);
        else
            regions.push_back(each);
    }
    regions.push_back(reshaped(chosen, Shape::ofAll(shapes), *entry.dataset));
    replaceRegions(document, Tr::tr("merge %1"), regions);
}

void subtractRegion(Document& document)
{
    const DataEntry& entry = *document.current();
    const RegionEntry& chosen = *entry.region();
    std::vector<RegionEntry> regions;
    for (const RegionEntry& each : entry.regions) {
        const bool cut = &each != &chosen && each.section == chosen.section && !each.region.locked &&
                         each.region.shape.bounds().intersects(chosen.region.shape.bounds());
        regions.push_back(cut ? reshaped(each, each.region.shape.subtracted(chosen.region.shape), *entry.dataset)
                              : each);
    }
    replaceRegions(document, Tr::tr("subtract %1"), regions);
}

void splitRegion(Document& document)
{
    const DataEntry& entry = *document.current();
    const std::vector<std::vector<Ring>> pieces = entry.region()->region.shape.pieces();
    if (pieces.size() < 2) {
        emit document.refused(Tr::tr("The region is in one piece. Cut it first, with the brush while Alt is held."));
        return;
    }
    std::vector<RegionEntry> regions = entry.regions;
    regions.erase(regions.begin() + entry.currentRegion);
    for (const std::vector<Ring>& piece : pieces)
        regions.push_back(reshaped(*entry.region(), Shape::ofRings(piece), *entry.dataset));
    replaceRegions(document, Tr::tr("split %1"), regions);
}

void setPixelSize(Document& document, int section, double umPerFullResPx)
{
    auto dataset = std::make_shared<Dataset>(*document.current()->dataset);
    dataset->sections[section].umPerFullResPx.reset();
    for (Section& each : dataset->sections)
        each.umPerFullResPx = each.umPerFullResPx.value_or(umPerFullResPx);
    QStringList& arguments = dataset->arguments;
    if (const qsizetype given = arguments.indexOf("--microns-per-pixel"); given >= 0)
        arguments.remove(given, 2);
    // A command can give only one size to all.
    if (arguments.isEmpty() ||
        std::ranges::count(dataset->sections, umPerFullResPx, &Section::umPerFullResPx) < std::ssize(dataset->sections))
        arguments.clear();
    else
        arguments << "--microns-per-pixel" << QVariant(umPerFullResPx).toString();
    document.replaceDataset(Tr::tr("set the pixel size"), dataset);
}

void setMeasurements(Document& document, const QString& text, std::vector<Measurement> measurements)
{
    const DataEntry& entry = *document.current();
    std::erase_if(measurements, [](const Measurement& each) { return each.points.empty(); });
    document.splice(entry.dataset, text, Change::Regions, &DataEntry::measurements, 0,
                    static_cast<int>(entry.measurements.size()), std::move(measurements));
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
    return shape.mapped(
        {transform.m11(), transform.m12(), transform.m21(), transform.m22(), transform.dx(), transform.dy()});
}

QRgb colourOf(const RegionEntry& region, const LabelColours& labels)
{
    return region.region.colour != 0 ? region.region.colour : labels.of(region.className());
}

QString formatLength(double fullResPx, const Section& section)
{
    if (!section.umPerFullResPx)
        return Tr::tr("%L1 px").arg(qRound(fullResPx));
    const double um = fullResPx * *section.umPerFullResPx;
    return um >= 1000 ? Tr::tr("%L1 mm").arg(um / 1000, 0, 'f', 2) : Tr::tr("%L1 µm").arg(um, 0, 'f', um < 100 ? 1 : 0);
}

QString formatArea(double fullResPx2, const Section& section)
{
    if (!section.umPerFullResPx)
        return Tr::tr("%L1 px²").arg(qRound64(fullResPx2));
    const double um2 = fullResPx2 * *section.umPerFullResPx * *section.umPerFullResPx;
    return um2 < 1e4 ? Tr::tr("%L1 µm²").arg(qRound(um2)) : Tr::tr("%L1 mm²").arg(um2 / 1e6, 0, 'f', um2 < 1e5 ? 3 : 2);
}

} // namespace tissuary
