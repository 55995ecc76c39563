#include "core/io/anndata/SpatialData.h"

#include "core/data/Tr.h"
#include "core/io/anndata/Ngff.h"
#include "core/io/anndata/Sections.h"
#include "core/io/tables/Ids.h"
#include "core/io/tissue/CellShapes.h"

#include "core/data/Columns.h"
#include <algorithm>

using namespace Qt::StringLiterals;

namespace tissuary {
namespace {

bool isInvertible(const Affine& map)
{
    return std::isnormal(map.determinant()) && std::isfinite(map.dx + map.dy);
}

/// The full-resolution pixels of a section: those of its image, or else the units of a coordinate system.
class Pixels {
public:
    Pixels(const ZarrStore& store, const QString& element, Section& section, const Progress& progress) : m_store(store)
    {
        const QStringList systems = ngff::placementsOf(store, element).keys();
        m_system = systems.contains("global") ? u"global"_s : systems.value(0);
        QStringList images = store.members("images");
        std::ranges::stable_partition(
            images, [](const QString& name) { return name.contains(u"hires") || name.startsWith(u"he_"); });
        for (const QString& image : std::as_const(images)) {
            const QMap<QString, Affine> placements = ngff::placementsOf(store, "images/" + image);
            // Every sample of a store lies in the global system.
            for (const QString& system : systems) {
                const bool shared = placements.contains(system) && isInvertible(placements[system]) &&
                                    (system != u"global" || systems.size() == 1 || placements.size() == 1);
                if (shared && ngff::addImage(store, "images/" + image, section, progress)) {
                    m_system = system;
                    m_fromSystem = placements[system].inverted();
                    return;
                }
            }
        }
    }

    std::optional<Affine> from(const QString& element) const
    {
        const QMap<QString, Affine> placements = ngff::placementsOf(m_store, element);
        return placements.contains(m_system) && isInvertible(placements[m_system])
                   ? std::optional(placements[m_system].then(m_fromSystem))
                   : std::nullopt;
    }

private:
    const ZarrStore& m_store;
    QString m_system;
    Affine m_fromSystem;
};

CellShapes shapesOf(const ZarrStore& store, const QString& element, Progress& progress)
{
    CellShapes shapes;
    if (element.startsWith(u"labels/"))
        shapes.outlines = ngff::outlinesOfLabels(store, element, shapes.ids, progress);
    else if (const QString path = store.path() + u'/' + element + "/shapes.parquet";
             store.isGroup(element) && QFileInfo::exists(path))
        shapes = readCellShapes(path, progress);
    return shapes;
}

Section sectionOfRegion(const ZarrStore& store, const QString& region, const std::vector<int>& rows,
                        const QStringList& ids, Progress& progress)
{
    Section section;
    section.name = region;
    // Xenium's table annotates circles or labels, beside which lie the outlines, in microns.
    const bool ofXenium = region.startsWith(u"cell_") && store.isGroup("shapes/cell_boundaries");
    QString element = ofXenium ? u"shapes/cell_boundaries"_s : QString();
    CellShapes shapes = shapesOf(store, element, progress);
    std::vector<int> matches = matchIds(ids, shapes.ids);
    if (2 * std::ranges::count(matches, -1) > ids.size()) {
        element = (store.isGroup("shapes/" + region) ? u"shapes/"_s : u"labels/"_s) + region;
        shapes = shapesOf(store, element, progress);
        matches = matchIds(ids, shapes.ids);
    }
    const Pixels pixels(store, element, section, progress);
    const Affine toFullRes = pixels.from(element).value_or(Affine());
    std::vector<int> placed;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (const std::optional<QPointF> centre =
                matches[at] < 0 ? std::nullopt : centreOf(shapes.outlines, matches[at])) {
            placed.push_back(matches[at]);
            section.observations.push_back(rows[at]);
            section.fullResPx.push_back(toFullRes.map(*centre));
        }
    }
    section.outlines = placedOutlines(shapes.outlines, placed, toFullRes);
    if (ofXenium && element.startsWith(u"shapes/"))
        section.umPerFullResPx = 1 / toFullRes.scale();
    if (const std::optional<Affine> map = ofXenium ? pixels.from("shapes/nucleus_boundaries") : std::nullopt) {
        const CellShapes nuclei = shapesOf(store, "shapes/nucleus_boundaries", progress);
        section.nuclei = placedOutlines(
            nuclei.outlines, matchIds(rowsOf(Column::ofTexts({}, shapes.ids), placed).texts, nuclei.ids), *map);
    }
    for (const QString& points : store.members("points")) {
        if (const std::optional<Affine> map = pixels.from("points/" + points);
            map && store.attributes("points/" + points)["spatialdata_attrs"].toObject().contains("feature_key")) {
            section.transcriptsPath = store.path() + "/points/" + points + "/points.parquet";
            section.transcriptsToFullRes = *map;
        }
    }
    return section;
}

} // namespace

void addSpatialElements(const ZarrStore& store, const QString& table, Counts& counts, Progress& progress)
{
    const auto columnFor = [&](const QString& key) {
        const QString name = store.textAttribute(table, key);
        return counts.annotations.find(name.isEmpty() ? textAt(store, table + "/uns/spatialdata_attrs/" + key) : name);
    };
    const Column* regionKeys = columnFor("region_key");
    const Column* instanceKeys = columnFor("instance_key");
    if (regionKeys == nullptr || instanceKeys == nullptr)
        return;
    const Column regions = asCategories(*regionKeys);
    const QStringList instances = textsOf(*instanceKeys);
    std::vector<Section> sections;
    for (int code = 0; code < regions.categories.size(); ++code) {
        std::vector<int> rows;
        QStringList ids;
        for (int row = 0; row < regions.size(); ++row) {
            if (regions.codes[row] == code) {
                rows.push_back(row);
                ids << instances[row];
            }
        }
        if (Section section = sectionOfRegion(store, regions.categories[code], rows, ids, progress);
            !section.observations.empty()) {
            const std::optional<double> um = section.umPerFullResPx;
            measureByIds(section, counts.ids[section.observations.front()]);
            section.umPerFullResPx = um ? um : section.umPerFullResPx;
            sections.push_back(std::move(section));
        }
    }
    if (sections.empty())
        return;
    if (sections.size() > 1) {
        counts.sampleColumn = regions.name;
        *std::ranges::find(counts.annotations.columns, regions.name, &Column::name) = regions;
    }
    counts.sections = std::move(sections);
}

} // namespace tissuary
