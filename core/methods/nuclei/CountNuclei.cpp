#include "core/methods/nuclei/CountNuclei.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/histology/Nuclei.h"
#include "core/histology/TissueMask.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Sections.h"
#include "core/numerics/Statistics.h"
#include "core/regions/Territory.h"

#include <numbers>

namespace tissuary {
namespace {

constexpr double coarsestUmPerPx = 2;

NucleiOptions optionsOf(const QVariantMap& values)
{
    const qsizetype stain = QStringList{"he", "dab", "fluorescence"}.indexOf(values["stain"].toString());
    return {.staining = stain < 0 ? std::nullopt : std::optional(static_cast<Staining>(stain)),
            .sensitivity = values["sensitivity"].toDouble(),
            .smoothing = values["smoothing"].toDouble(),
            .leastArea = values["least-area"].toDouble(),
            .mostArea = values["most-area"].toDouble()};
}

/// Gathers what is found in each section.
class Census {
public:
    Census(const AnalysisInput& input, Workers& workers)
        : m_input(input), m_workers(workers), m_inSpots(RowMatrix::Constant(input.dataset->observationCount(), 2, NAN))
    {
    }

    void search(const Section& section, const Picture& picture, std::vector<Region> regions,
                const Checkpoint& checkpoint)
    {
        const double um = pixelSizeOf(section) * picture.toFullRes.scale();
        std::vector<Shape> shapes;
        shapes.reserve(regions.size());
        for (Region& region : regions)
            shapes.push_back(
                region.shape = region.shape.mapped(picture.toFullRes.inverted()).intersected(wholeOf(*picture.slide)));
        const Shape within = regions.empty() ? wholeOf(*picture.slide) : Shape::ofAll(shapes);
        Nuclei nuclei = detectNuclei(*picture.slide, um, within, optionsOf(m_input.values), m_workers, checkpoint);
        m_staining = m_tables.empty() ? nuclei.staining : m_staining;
        std::vector<QPointF> centres(nuclei.all.size());
        std::ranges::transform(nuclei.all, centres.begin(), &Nuclei::One::centrePx);
        for (const Region& region : regions)
            summarise(section.name, region.name.isEmpty() ? region.className : region.name,
                      region.shape.area() * um * um, nuclei, region.shape.pointsInside(centres));
        if (regions.empty())
            summarise(section.name, Tr::tr("All tissue"), detectTissue(*picture.slide).area() * um * um, nuclei,
                      indices(static_cast<int>(centres.size())));
        if (m_input.dataset->kind() == DataKind::Spots)
            countInSpots(section, centres, within, picture.toFullRes);
        m_tables.push_back(tableOf(nuclei, section.name));
        if (m_outlines.size() == 0)
            std::swap(m_outlines, nuclei.outlines);
        for (int nucleus = 0; nucleus < nuclei.outlines.size(); ++nucleus)
            m_outlines.add(nuclei.outlines.corners(nucleus));
    }

    bool hasSearched() const { return !m_tables.empty(); }

    void report(Result& result) const
    {
        Table table = m_tables.size() == 1 ? m_tables.front() : joinedRows(m_tables);
        const int count = table.rowCount();
        result.pieces.push_back({.name = result.layout.nuclei = "nuclei_outlines",
                                 .title = result.title,
                                 .kind = Piece::Kind::Outlines,
                                 .table = table,
                                 .arrays = m_outlines.arrays()});
        std::vector<double> ids(count);
        std::iota(ids.begin(), ids.end(), 1);
        table.columns.insert(table.columns.begin(), Column::ofNumbers("id", std::move(ids)));
        result.pieces.push_back(
            {.name = result.layout.table = "nuclei", .title = Tr::tr("Each nucleus"), .table = table});
        result.pieces.push_back(
            {.name = "summary", .title = Tr::tr("Nuclei in each region"), .table = joinedRows(m_summary)});
        if (!m_inSpots.array().isNaN().all())
            result.pieces.push_back({.name = "spot_nuclei",
                                     .title = Tr::tr("Nuclei in each spot"),
                                     .kind = Piece::Kind::Columns,
                                     .table = tissuary::tableOf(m_inSpots, {"nuclei", "per_mm2"})});
        result.finding = count == 0 ? Tr::tr("No nuclei were found.") : Tr::tr("Nuclei found: %L1.").arg(count);
        if (const Column* classes = table.find("class"); classes != nullptr && count > 0)
            result.finding += u' ' + Tr::tr("Positive for DAB: %L1%.")
                                         .arg(100.0 *
                                                  static_cast<double>(std::ranges::count(
                                                      classes->codes, classes->categories.indexOf("Positive"))) /
                                                  count,
                                              0, 'f', 1);
    }

private:
    bool isPositive(const Nuclei::One& nucleus) const { return nucleus.second >= m_input.values["positive"].toFloat(); }

    Table tableOf(const Nuclei& nuclei, const QString& sample) const
    {
        Table table{{columnOf("x", nuclei.all, [](const Nuclei::One& one) { return one.centrePx.x(); }),
                     columnOf("y", nuclei.all, [](const Nuclei::One& one) { return one.centrePx.y(); }),
                     columnOf("area", nuclei.all, &Nuclei::One::area),
                     columnOf(m_staining == Staining::Fluorescence ? QString("brightness") : QString("haematoxylin"),
                              nuclei.all, &Nuclei::One::haematoxylin)}};
        if (m_staining != Staining::Fluorescence)
            table.columns.push_back(columnOf(m_staining == Staining::Dab ? QString("dab") : QString("eosin"),
                                             nuclei.all, &Nuclei::One::second));
        if (m_staining == Staining::Dab) {
            std::vector<int> codes(nuclei.all.size());
            std::ranges::transform(nuclei.all, codes.begin(),
                                   [this](const Nuclei::One& one) { return isPositive(one) ? 1 : 0; });
            table.columns.push_back(Column::ofCategories("class", codes, {"Negative", "Positive"}));
        }
        if (m_input.dataset->sections.size() > 1)
            table.columns.push_back(Column::ofCategories("sample", std::vector<int>(nuclei.all.size()), {sample}));
        return table;
    }

    void summarise(const QString& sample, const QString& region, double areaUm2, const Nuclei& nuclei,
                   const std::vector<int>& members)
    {
        std::vector<double> areas;
        double positive = 0;
        for (const int member : members) {
            areas.push_back(nuclei.all[member].area);
            positive += isPositive(nuclei.all[member]) ? 1 : 0;
        }
        const auto count = static_cast<double>(members.size());
        Table& row = m_summary.emplace_back(
            Table{{Column::ofTexts("region", {region}), Column::ofTexts("sample", {sample}),
                   Column::ofNumbers("nuclei", {count}), Column::ofNumbers("area_mm2", {areaUm2 / 1e6}),
                   Column::ofNumbers("per_mm2", {areaUm2 > 0 ? 1e6 * count / areaUm2 : NAN}),
                   Column::ofNumbers("median_area", {members.empty() ? NAN : median(areas)})}});
        if (m_staining == Staining::Dab)
            row.columns.insert(
                row.columns.end(),
                {Column::ofNumbers("positive", {positive}),
                 Column::ofNumbers("percent_positive", {members.empty() ? NAN : 100 * positive / count})});
    }

    void countInSpots(const Section& section, std::vector<QPointF> centres, const Shape& within,
                      const Affine& toFullRes)
    {
        std::ranges::transform(centres, centres.begin(), [&](const QPointF& px) { return toFullRes.map(px); });
        const double radius = section.spotDiameterFullResPx / 2;
        const Neighbours nearest =
            nearestInPlane(planePointsOf(centres), planePointsOf(section.fullResPx), 1, m_workers);
        std::vector<float> counts(section.fullResPx.size());
        for (int nucleus = 0; nucleus < nearest.points.rows(); ++nucleus)
            counts[nearest.points(nucleus, 0)] += nearest.distances(nucleus, 0) <= radius ? 1 : 0;
        const auto areaMm2 = static_cast<float>(std::numbers::pi * std::pow(radius * pixelSizeOf(section) / 1000, 2));
        // A spot that was searched only in part has no count.
        for (const int spot : within.mapped(toFullRes).expanded(-radius).pointsInside(section.fullResPx))
            m_inSpots.row(section.observations[spot]) << counts[spot], counts[spot] / areaMm2;
    }

    const AnalysisInput& m_input;
    Workers& m_workers;
    RowMatrix m_inSpots;
    Staining m_staining = Staining::Eosin;
    std::vector<Table> m_tables;
    std::vector<Table> m_summary;
    Outlines m_outlines;
};

Result run(const AnalysisInput& input, Progress& progress)
{
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    Result result;
    result.title = Tr::tr("Nuclei");
    Census census(input, workers);
    const std::vector<Section>& sections = input.dataset->sections;
    QStringList lacking;
    for (const Section& section : sections) {
        const Progress::Part part(progress, static_cast<double>(&section - sections.data() + 1) /
                                                static_cast<double>(sections.size()));
        const std::vector<Region> regions = chosenRegions(input, section);
        if (regions.empty() && input.results.contains("regions"))
            continue;
        const Picture picture = pictureOf(section, progress);
        if (!picture.slide || pixelSizeOf(section) * picture.toFullRes.scale() > coarsestUmPerPx) {
            lacking << section.name;
            continue;
        }
        progress.beginStage(Tr::tr("Detecting nuclei"), 1);
        census.search(section, picture, regions, progress.checkpoint());
        if (picture.slide->isDamaged())
            result.warnings << Tr::tr("Parts of the scan of %1 are damaged, so its counts are not to be trusted.")
                                   .arg(section.name);
    }
    const QString lack = Tr::tr("There is no scan of 2 µm a pixel or finer, which nuclei need, of: %1. Attach one.")
                             .arg(someOf(lacking));
    if (!census.hasSearched())
        throw InputError(input.dataset->source(), lack);
    if (!lacking.isEmpty())
        result.warnings << lack;
    census.report(result);
    return result;
}

} // namespace

Analysis nucleiAnalysis()
{
    using enum Parameter::Type;
    std::vector<Parameter> parameters =
        regionParameters(Tr::tr("GeoJSON with the regions to search. Left unset, all of the scan is searched."), false);
    parameters.insert(parameters.end(),
                      {{.name = "stain",
                        .label = Tr::tr("Stain"),
                        .help = Tr::tr("Left unset, it is judged from the colours."),
                        .type = Choice,
                        .choices = {{"he", Tr::tr("H&E")},
                                    {"dab", Tr::tr("Haematoxylin and DAB")},
                                    {"fluorescence", Tr::tr("Fluorescence, with nuclei in blue")}}},
                       {.name = "sensitivity",
                        .label = Tr::tr("Sensitivity"),
                        .help = Tr::tr("Raising it finds paler nuclei."),
                        .type = Number,
                        .defaultValue = 1.0,
                        .minimum = 0.2,
                        .maximum = 5},
                       {.name = "smoothing",
                        .label = Tr::tr("Smoothing (µm)"),
                        .help = Tr::tr("Raising it keeps large, open nuclei whole, and may join small ones."),
                        .type = Number,
                        .defaultValue = 1.5,
                        .minimum = 0.5,
                        .maximum = 5},
                       {.name = "positive",
                        .label = Tr::tr("Positive from"),
                        .help = Tr::tr("The mean optical density of DAB at which a nucleus is positive."),
                        .type = Number,
                        .defaultValue = 0.2,
                        .minimum = 0.01,
                        .maximum = 2},
                       {.name = "least-area",
                        .label = Tr::tr("Least area (µm²)"),
                        .help = Tr::tr("Smaller things are left out."),
                        .type = Number,
                        .defaultValue = 8.0,
                        .minimum = 1,
                        .maximum = 200,
                        .advanced = true},
                       {.name = "most-area",
                        .label = Tr::tr("Greatest area (µm²)"),
                        .help = Tr::tr("Larger things are left out."),
                        .type = Number,
                        .defaultValue = 400.0,
                        .minimum = 20,
                        .maximum = 1000,
                        .advanced = true}});
    return {
        .command = "nuclei",
        .title = Tr::tr("Detect nuclei"),
        .method = {},
        .verb = Tr::tr("Detect nuclei"),
        .summary = Tr::tr("Outlines and measures the nuclei in a scan, and counts the positive ones in a DAB stain."),
        .parameters = parameters,
        .outputs = {"nuclei", "summary"},
        .presentation =
            {.page = "nuclei.md",
             .citation = Tr::tr(
                 "Stains are unmixed as by Ruifrok and Johnston (Analytical and Quantitative Cytology and Histology 23, 291, 2001), and nuclei are parted by a watershed."),
             .firstFor = {DataKind::Slide},
             .tabs = {{.id = "nuclei",
                       .title = Tr::tr("Nuclei"),
                       .layout = down({view("tissue"), viewOf("table", "summary")}, {7500, 2500})}},
             .columns = {{"area", Tr::tr("Area (µm²)")},
                         {"area_mm2", Tr::tr("Area (mm²)")},
                         {"median_area", Tr::tr("Median area (µm²)")},
                         {"nuclei", Tr::tr("Nuclei")},
                         {"per_mm2", Tr::tr("Per mm²")},
                         {"spot_nuclei/nuclei", Tr::tr("Nuclei in the spot")},
                         {"spot_nuclei/per_mm2", Tr::tr("Nuclei per mm²")},
                         {"positive", Tr::tr("Positive")},
                         {"percent_positive", Tr::tr("% positive")},
                         {"haematoxylin", Tr::tr("Haematoxylin")},
                         {"eosin", Tr::tr("Eosin")},
                         {"dab", Tr::tr("DAB")},
                         {"region", Tr::tr("Region")},
                         {"nuclei/id", Tr::tr("Id")}},
             .onRegion = Tr::tr("Detect nuclei here…")},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue, DataKind::Slide},
        .run = run,
        .inputs = "SCAN",
        .needsGenes = false};
}

} // namespace tissuary
